import { useEffect } from "preact/hooks";
import type { Race } from "../../model/race";
import { hasSolved } from "../../platform/preferences";
import { t } from "../../text/catalogue";
import "./first-steps.css";

/** The rules, laid over a board until the first move, on a device where no tower has been finished yet. */
export const FirstSteps = ({ race }: { race: Race }) => (hasSolved.value ? null : <Rules race={race} />);

function Rules({ race }: { race: Race }) {
  const run = race.run;
  const solved = run?.solved.value;
  useEffect(() => {
    if (solved) hasSolved.value = true;
  }, [solved]);
  if (run?.steps.value.length) return null;
  return (
    <p class="first-steps">
      <b>{t.puzzle.goal}</b> {t.puzzle.rule} {t.puzzle.control}
    </p>
  );
}
