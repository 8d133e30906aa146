import { useComputed } from "@preact/signals";
import { contenders } from "../race/contenders";
import { ReplayLink } from "../replay/replay-link";
import { Marks } from "../results/marks";
import { overallLeaders } from "../results/overall";
import { Place } from "../results/results-table";
import type { Session } from "../session/session";
import { counted } from "../text/numbers";
import { howToWin, RATINGS, score, tieBreak, whoWon } from "../text/words";
import { Scroller } from "../ui/scroller";
import "./standings.css";

/** Those who have finished, best first. */
export function Standings({ session }: { session: Session }) {
  const { phase, standings, minimum, race_id } = session.room;
  const settings = session.live.raceSettings;
  const overall = overallLeaders(session.room);
  const isFinal = phase === "results";
  const finished = standings.flatMap(({ result, ...rest }) => (result ? { ...rest, result } : []));
  const outlook = useComputed(() => contenders(session)).value;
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
              {overall && !playback && <small>{counted(session.live.player(id)?.points ?? 0, "point")}</small>}
            </p>
          </li>
        ))}
      </ol>
    </Scroller>
  );
}
