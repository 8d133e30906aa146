import { RaceAnalysis } from "../../features/analysis/race-analysis";
import { NextRaceSettings, WaitingForHost } from "../../features/host/next-race";
import { ReactionButtons } from "../../features/reactions/reactions";
import { RaceDownload } from "../../features/results/download";
import { OwnResult } from "../../features/results/own-result";
import { ResultsTable } from "../../features/results/results-table";
import { openScores, ScoreTable } from "../../features/results/scores";
import { MOST_DISKS } from "../../generated/constants";
import type { Session } from "../../session/session";
import { t } from "../../text/catalogue";
import { settingsSummary, whoWon } from "../../text/results";
import { Confetti } from "../../ui/confetti";
import { Button } from "../../ui/controls";
import { ReplayLink } from "../../widgets/replay-link";
import { SitButton } from "../../widgets/sit-button";
import "./results.css";

export function Results({ session }: { session: Session }) {
  const { room, race } = session;
  const wonAlone = race.leadsAlone;
  return (
    <>
      <section class="panel stack verdict">
        <h2>{wonAlone ? t.results.youWin : whoWon(room.standings)}</h2>
        {wonAlone && <Confetti />}
        <OwnResult race={race} endedBy={room.ended_by} />
        <ReactionButtons session={session} />
      </section>
      <section class="panel stack">
        <h2>
          {t.room.nextRace} <small>{settingsSummary(room.settings)}</small>
        </h2>
        {session.isHost.value ? <Rematch session={session} /> : <WaitingForHost session={session} />}
        {session.player?.sitting_out && <SitButton session={session} />}
      </section>
      <div class="stack">
        <section class="panel stack">
          <div class="row apart">
            <h2>
              {t.room.race(room.race)} <small>{settingsSummary(race.settings)}</small>
            </h2>
            {room.race_id && (
              <div class="row">
                <ReplayLink id={room.race_id} run={race.board?.id} />
                <RaceDownload id={room.race_id} />
              </div>
            )}
          </div>
          <ResultsTable standings={room.standings} you={session.you} />
        </section>
        <section class="panel stack">
          <div class="row apart">
            <h2>{t.results.score}</h2>
            <Button look="small" onClick={() => openScores(session)}>
              {t.results.pastRaces}
            </Button>
          </div>
          <ScoreTable session={session} />
        </section>
      </div>
      <div class="stack">{room.race_id && <RaceAnalysis session={session} id={room.race_id} />}</div>
    </>
  );
}

function Rematch({ session }: { session: Session }) {
  const { disks } = session.room.settings;

  return (
    <>
      <div class="row fill">
        <Button look="primary" onClick={() => session.start()}>
          {t.room.raceAgain}
        </Button>
        {disks < MOST_DISKS && <Button onClick={() => session.start({ disks: disks + 1 })}>{t.room.oneMore}</Button>}
      </div>
      <details>
        <summary class="muted">{t.room.changeSettings}</summary>
        <div class="stack">
          <NextRaceSettings session={session} />
        </div>
      </details>
    </>
  );
}
