import type { Room } from "../../generated/protocol";
import type { Race } from "../../model/race";
import { t } from "../../text/catalogue";
import { facts } from "../../text/numbers";
import { BothTimes } from "../../widgets/marks";
import { RunSummary } from "../../widgets/run-summary";

/** How the player's own race went; nothing for someone who was not in it. */
export function OwnResult({ race, endedBy }: { race: Race; endedBy: Room["ended_by"] }) {
  const standing = race.standing(race.you);
  if (!standing) return null;
  const { place, result, left, gave_up } = standing;
  if (!result) {
    const cause = gave_up ? "gave_up" : !endedBy || endedBy === "everyone" ? "other" : endedBy;
    return <p class="muted">{t.results.unfinished[cause](left)}</p>;
  }
  const placing = race.phase === "racing" ? t.results.placeSoFar : t.results.place;
  return (
    <section aria-label={t.results.yours}>
      <b class="placing">{facts(place ? placing(place) : t.results.unplaced, t.ratings[result.rating])}</b>
      <RunSummary result={result} />
      <BothTimes result={result} />
    </section>
  );
}
