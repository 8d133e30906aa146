import type { Session } from "../session/session";
import { counted, ordinal } from "../text/numbers";
import { RATINGS } from "../text/words";
import { BothTimes } from "./marks";
import { RunSummary } from "./run-summary";

/** How the player's own race went; nothing for someone who was not in it. */
export function OwnResult({ session }: { session: Session }) {
  const standing = session.live.standing(session.you.value);
  if (!standing) return null;
  const { place, result, left, gave_up } = standing;
  if (!result) {
    return (
      <p class="muted">
        {gave_up ? "You gave up" : "You stopped"} with {counted(left, "move")} to go.
      </p>
    );
  }
  const soFar = session.room.phase === "racing" ? " so far" : "";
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
