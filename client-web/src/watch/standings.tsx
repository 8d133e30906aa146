import { useComputed } from "@preact/signals";
import { contenders } from "../race/contenders";
import { ReplayLink } from "../replay/replay-link";
import { Marks } from "../results/marks";
import { Place } from "../results/results-table";
import type { Session } from "../session/session";
import { counted, finalTime } from "../text/numbers";
import { howToWin, RATINGS, whoWon } from "../text/words";
import { Scroller } from "../ui/scroller";
import "./standings.css";

/** Those who have finished, best first. */
export function Standings({ session }: { session: Session }) {
  const { phase, standings, minimum, race_id } = session.room;
  const isFinal = phase === "results";
  const finished = standings.flatMap(({ result, ...rest }) => (result ? { ...rest, result } : []));
  const outlook = useComputed(() => contenders(session)).value;
  return (
    <Scroller label="Standings" class={isFinal ? "panel standings final" : "panel standings"}>
      <h2>
        {isFinal ? whoWon(standings) : "Standings"} {!isFinal && <small>provisional</small>}
      </h2>
      <p class="muted">
        {finished.length} of {standings.length} finished{minimum !== undefined && ` · fewest moves ${minimum}`}
      </p>
      {!isFinal && <p>{outlook ?? howToWin(session.live.raceSettings)}</p>}
      {isFinal && race_id && <ReplayLink id={race_id} />}
      <ol>
        {finished.map(({ id, name, place, result, playback }) => (
          <li key={id}>
            <Place place={place} />
            <div>
              <bdi class="clipped">{name}</bdi>
              <small>
                {RATINGS[result.rating]} · {counted(result.moves, "move")} <Marks result={result} playback={playback} />
              </small>
            </div>
            <b class="numeric">{finalTime(result.time_ms)}</b>
          </li>
        ))}
      </ol>
    </Scroller>
  );
}
