import { useEffect } from "preact/hooks";
import { hasSolved } from "../browser/preferences";
import type { Session } from "../session/session";
import { PUZZLE } from "../text/words";
import "./first-steps.css";

/** The rules, laid over a board until the first move, on a device where no tower has been finished yet. */
export const FirstSteps = ({ session }: { session: Session }) => (hasSolved.value ? null : <Rules session={session} />);

function Rules({ session }: { session: Session }) {
  const run = session.run.value;
  const solved = run?.solved.value;
  useEffect(() => {
    if (solved) hasSolved.value = true;
  }, [solved]);
  if (run?.steps.value.length) return null;
  return (
    <p class="first-steps">
      <b>{PUZZLE.goal}</b> {PUZZLE.rule} {PUZZLE.control}
    </p>
  );
}
