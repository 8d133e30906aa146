import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { sound } from "../browser/sound";
import { RunSummary } from "../results/run-summary";
import type { Session } from "../session/session";
import { spokenTime } from "../text/numbers";
import { RATINGS } from "../text/words";
import { Confetti } from "../ui/confetti";
import { announce } from "../ui/notices";
import "./finish.css";

/** Lies over the two pegs that a finished tower leaves empty. */
export function Finish({ session, children }: { session: Session; children?: ComponentChildren }) {
  const solved = session.run.value?.solved.value ?? false;
  const result = solved ? session.board.value?.result : undefined;
  useEffect(() => {
    if (solved) sound.finish();
  }, [solved]);
  useEffect(() => {
    if (!result) return;
    announce(`Finished in ${spokenTime(result.time_ms)}, with ${result.moves} moves. ${RATINGS[result.rating]}.`);
  }, [result?.time_ms]);
  if (!solved) return null;
  return (
    <>
      <Confetti />
      <div class="finish">
        <h2 class={result?.rating === "perfect" ? "good" : ""}>{result ? RATINGS[result.rating] : "Solved!"}</h2>
        {result ? <RunSummary result={result} /> : <p class="muted">Sending your moves…</p>}
        {result && children}
      </div>
    </>
  );
}
