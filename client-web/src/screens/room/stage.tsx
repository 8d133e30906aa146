import { EndRaceButton } from "../../features/host/race-rules";
import { Boards } from "../../features/lanes/boards";
import { ReactionButtons } from "../../features/reactions/reactions";
import { OwnResult } from "../../features/results/own-result";
import { Standings } from "../../features/results/standings";
import type { Session } from "../../session/session";
import { Vitals } from "../../widgets/race-heading";
import { SitButton } from "../../widgets/sit-button";

/** The race as seen by anyone who is not running in it: a spectator, a finisher, or a host who does not race. */
export function Stage({ session }: { session: Session }) {
  const { player, race, live } = session;
  return (
    <>
      <Boards race={race} vitals={<Vitals session={session} />} />
      <div class="sidebar">
        {session.you !== null && (
          <div class="panel stack own">
            <OwnResult race={race} endedBy={session.room.ended_by} />
            {player?.sitting_out && !session.race.board && <SitButton session={session} />}
            {session.isHost.value && live.underWay && <EndRaceButton session={session} />}
          </div>
        )}
        <Standings race={race} live={live} />
        <ReactionButtons session={session} />
      </div>
    </>
  );
}
