import type { PastRace } from "../../generated/protocol";
import { pastRaces, useAnswer } from "../../platform/api";
import { amendable } from "../../session/amendable";
import type { Session } from "../../session/session";
import { t } from "../../text/catalogue";
import { nameOf } from "../../text/names";
import { dateAndTime, facts, number } from "../../text/numbers";
import { explain } from "../../text/problems";
import { settingsSummary, whoWon } from "../../text/results";
import { openDialog } from "../../ui/dialogs";
import { PlayerName } from "../../widgets/player-list";
import { ReplayLink } from "../../widgets/replay-link";
import { RaceDownload, RoomDownload } from "./download";
import { byScore } from "./overall";
import { ResultsTable } from "./results-table";
import "./scores.css";

export const openScores = (session: Session) =>
  openDialog(t.results.scoresAndRaces, () => <Scores session={session} />);

function Scores({ session }: { session: Session }) {
  const { watch_code, best_runs, race, phase, standings } = session.room;
  // By the watch code, since a browser shows a link's address, and a stream would too.
  const past = useAnswer(() => pastRaces(watch_code), [race, phase, amendable(standings)]);
  return (
    <>
      <section class="stack">
        <ScoreTable session={session} />
        <small>{t.results.scoring}</small>
      </section>
      {best_runs.length > 0 && (
        <section class="stack">
          <h3>{t.results.bestRuns}</h3>
          {best_runs.map(({ settings, result, ...runner }) => (
            <p key={settingsSummary(settings)} class="row apart">
              <span class="muted">{settingsSummary(settings)}</span>
              <span>
                {nameOf(runner)} {t.results.run(result.time_ms, result.moves)}
              </span>
            </p>
          ))}
        </section>
      )}
      <section class="stack">
        <div class="row apart">
          <h3>{t.results.pastRaces}</h3>
          {!!past?.value?.length && <RoomDownload code={watch_code} />}
        </div>
        {past?.trouble && <p class="problem">{explain(past.trouble)}</p>}
        {past?.value?.length === 0 && <p class="muted">{t.results.noRaces}</p>}
        {past?.value?.map((race) => (
          <Past key={race.id} race={race} />
        ))}
      </section>
    </>
  );
}

export function ScoreTable({ session }: { session: Session }) {
  return (
    <table class="results-table" aria-label={t.results.score}>
      <thead>
        <tr>
          <th>{t.results.columns.player}</th>
          <th class="numeric">{t.results.columns.wins}</th>
          <th class="numeric">{t.results.columns.points}</th>
        </tr>
      </thead>
      <tbody>
        {byScore(session.live.people).map((player) => (
          <tr key={player.id}>
            <th scope="row">
              <PlayerName session={session} player={player} />
            </th>
            <td class="numeric">{number(player.wins ?? 0)}</td>
            <td class="numeric">{number(player.points ?? 0)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const Past = ({ race }: { race: PastRace }) => (
  <details class="past-race" name="past-race">
    <summary>
      <b>{t.results.pastRace(race.race, whoWon(race.standings))}</b>
      <small>{facts(settingsSummary(race.settings), dateAndTime(race.ended_at))}</small>
    </summary>
    <div class="stack">
      <ResultsTable standings={race.standings} />
      <div class="row fill">
        <ReplayLink id={race.id} />
        <RaceDownload id={race.id} />
      </div>
    </div>
  </details>
);
