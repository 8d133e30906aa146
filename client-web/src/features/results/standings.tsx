import { useComputed } from "@preact/signals";
import type { Race } from "../../model/race";
import type { LiveRoom } from "../../session/live-room";
import { t } from "../../text/catalogue";
import { plainName } from "../../text/names";
import { facts } from "../../text/numbers";
import { score, tieBreak, whoWon } from "../../text/results";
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
    <Scroller label={t.results.standings} class={isFinal ? "panel standings final" : "panel standings"}>
      <h2>
        {isFinal ? whoWon(standings) : t.results.standings} {!isFinal && <small>{t.results.provisional}</small>}
      </h2>
      <p class="muted">
        {facts(
          t.results.finishers(finished.length, standings.length),
          minimum !== undefined && t.results.perfectIs(minimum),
        )}
      </p>
      {!isFinal && <p>{outlook ?? t.settings.howToWin[settings.rank_by]}</p>}
      {overall && (
        <p>
          <b>{overall}</b>
        </p>
      )}
      {isFinal && race_id && <ReplayLink id={race_id} />}
      <ol>
        {finished.map(({ id, place, result, playback, ...named }) => (
          <li key={id}>
            <Place place={place} />
            <div>
              <bdi class="clipped" translate={false}>
                {plainName(named)}
              </bdi>
              <small>
                {facts(t.ratings[result.rating], tieBreak(result, settings))}{" "}
                <Marks result={result} playback={playback} />
              </small>
            </div>
            <p class="numeric">
              <b>{score(result, settings)}</b>{" "}
              {overall && !playback && <small>{t.results.points(live.player(id)?.points ?? 0)}</small>}
            </p>
          </li>
        ))}
      </ol>
    </Scroller>
  );
}
