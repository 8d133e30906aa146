import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Race } from "../../model/race";
import { sound } from "../../platform/sound";
import { t } from "../../text/catalogue";
import { Confetti } from "../../ui/confetti";
import { announce } from "../../ui/notices";
import { RunSummary } from "../../widgets/run-summary";
import "./finish.css";

/** Lies over the two pegs that a finished tower leaves empty. */
export function Finish({ race, children }: { race: Race; children?: ComponentChildren }) {
  const solved = race.run?.solved.value ?? false;
  const result = solved ? race.board?.result : undefined;
  useEffect(() => {
    if (solved) sound.finish();
  }, [solved]);
  useEffect(() => {
    if (!result) return;
    announce(t.race.finished(result.time_ms, result.moves, t.ratings[result.rating]));
  }, [result?.time_ms]);
  if (!solved) return null;
  return (
    <>
      <Confetti />
      <div class="finish">
        <h2 class={result?.rating === "perfect" ? "good" : ""}>{result ? t.ratings[result.rating] : t.race.solved}</h2>
        {result ? <RunSummary result={result} /> : <p class="muted">{t.race.sending}</p>}
        {result && children}
      </div>
    </>
  );
}
