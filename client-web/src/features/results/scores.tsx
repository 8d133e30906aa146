import type { PastRace } from "../../generated/protocol";
import { pastRaces, useAnswer } from "../../platform/api";
import { amendable } from "../../session/amendable";
import type { Session } from "../../session/session";
import { counted, dateAndTime, finalTime } from "../../text/numbers";
import { settingsSummary, whoWon } from "../../text/words";
import { openDialog } from "../../ui/dialogs";
import { PlayerName } from "../../widgets/player-list";
import { ReplayLink } from "../../widgets/replay-link";
import { RaceDownload, RoomDownload } from "./download";
import { byScore } from "./overall";
import { ResultsTable } from "./results-table";
import "./scores.css";

export const openScores = (session: Session) => openDialog("Scores and past races", () => <Scores session={session} />);

function Scores({ session }: { session: Session }) {
  const { watch_code, best_runs, race, phase, standings } = session.room;
  // By the watch code, since a browser shows a link's address, and a stream would too.
  const past = useAnswer(() => pastRaces(watch_code), [race, phase, amendable(standings)]);
  return (
    <>
      <section class="stack">
        <ScoreTable session={session} />
        <small>A win is first place against a rival. A finish earns a point, and so does each rival beaten.</small>
      </section>
      {best_runs.length > 0 && (
        <section class="stack">
          <h3>Best runs</h3>
          {best_runs.map(({ settings, name, result }) => (
            <p key={settingsSummary(settings)} class="row apart">
              <span class="muted">{settingsSummary(settings)}</span>
              <span>
                <bdi>{name}</bdi> <b>{finalTime(result.time_ms)}</b> in {counted(result.moves, "move")}
              </span>
            </p>
          ))}
        </section>
      )}
      <section class="stack">
        <div class="row apart">
          <h3>Past races</h3>
          {!!past?.value?.length && <RoomDownload code={watch_code} />}
        </div>
        {past?.trouble && <p class="problem">{past.trouble.message}</p>}
        {past?.value?.length === 0 && <p class="muted">None yet.</p>}
        {past?.value?.map((race) => (
          <Past key={race.id} race={race} />
        ))}
      </section>
    </>
  );
}

export function ScoreTable({ session }: { session: Session }) {
  return (
    <table class="results-table" aria-label="Score">
      <thead>
        <tr>
          <th>Player</th>
          <th class="numeric">Wins</th>
          <th class="numeric">Points</th>
        </tr>
      </thead>
      <tbody>
        {byScore(session.live.people).map((player) => (
          <tr key={player.id}>
            <th scope="row">
              <PlayerName session={session} player={player} />
            </th>
            <td class="numeric">{player.wins ?? 0}</td>
            <td class="numeric">{player.points ?? 0}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const Past = ({ race }: { race: PastRace }) => (
  <details class="past-race" name="past-race">
    <summary>
      <b>
        Race {race.race}: {whoWon(race.standings)}
      </b>
      <small>
        {settingsSummary(race.settings)} · {dateAndTime(race.ended_at)}
      </small>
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
