import type { Race } from "../../model/race";
import { counted, ordinal } from "../../text/numbers";
import { RATINGS } from "../../text/words";
import { BothTimes } from "../../widgets/marks";
import { RunSummary } from "../../widgets/run-summary";

/** How the player's own race went; nothing for someone who was not in it. */
export function OwnResult({ race }: { race: Race }) {
  const standing = race.standing(race.you);
  if (!standing) return null;
  const { place, result, left, gave_up } = standing;
  if (!result) {
    return (
      <p class="muted">
        {gave_up ? "You gave up" : "You stopped"} with {counted(left, "move")} to go.
      </p>
    );
  }
  const soFar = race.phase === "racing" ? " so far" : "";
  return (
    <section aria-label="Your result">
      <b class="placing">
        {place ? `You are ${ordinal(place)}${soFar}` : "You finished"} · {RATINGS[result.rating]}
      </b>
      <RunSummary result={result} />
      <BothTimes result={result} />
    </section>
  );
}
