import { useComputed } from "@preact/signals";
import type { Race } from "../../model/race";
import type { LiveRoom } from "../../session/live-room";
import { counted } from "../../text/numbers";
import { howToWin, RATINGS, score, tieBreak, whoWon } from "../../text/words";
import { Scroller } from "../../ui/scroller";
import { contenders } from "../../widgets/contenders";
import { Marks } from "../../widgets/marks";
import { ReplayLink } from "../../widgets/replay-link";
import { overallLeaders } from "./overall";
import { Place } from "./results-table";
import "./standings.css";

/** Those who have finished, best first, with their scores in the room. */
export function Standings({ race, live }: { race: Race; live: LiveRoom }) {
  const { phase, standings, minimum, settings } = race;
  const { race_id } = live.room;
  const overall = overallLeaders(live);
  const isFinal = phase === "results";
  const finished = standings.flatMap(({ result, ...rest }) => (result ? { ...rest, result } : []));
  const outlook = useComputed(() => contenders(race)).value;
  return (
    <Scroller label="Standings" class={isFinal ? "panel standings final" : "panel standings"}>
      <h2>
        {isFinal ? whoWon(standings) : "Standings"} {!isFinal && <small>provisional</small>}
      </h2>
      <p class="muted">
        {finished.length} of {standings.length} finished{minimum !== undefined && ` · ${minimum} moves is perfect`}
      </p>
      {!isFinal && <p>{outlook ?? howToWin(settings)}</p>}
      {overall && (
        <p>
          <b>{overall}</b>
        </p>
      )}
      {isFinal && race_id && <ReplayLink id={race_id} />}
      <ol>
        {finished.map(({ id, name, place, result, playback }) => (
          <li key={id}>
            <Place place={place} />
            <div>
              <bdi class="clipped">{name}</bdi>
              <small>
                {RATINGS[result.rating]} · {tieBreak(result, settings)} <Marks result={result} playback={playback} />
              </small>
            </div>
            <p class="numeric">
              <b>{score(result, settings)}</b>{" "}
              {overall && !playback && <small>{counted(live.player(id)?.points ?? 0, "point")}</small>}
            </p>
          </li>
        ))}
      </ol>
    </Scroller>
  );
}
