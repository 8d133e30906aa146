import { EndRaceButton } from "../host/race-rules";
import { OwnResult } from "../results/own-result";
import { ReactionButtons } from "../room/reactions";
import { SitButton } from "../room/sit-button";
import type { Session } from "../session/session";
import { Boards } from "./boards";
import { Standings } from "./standings";
import "./stage.css";

/** The race as seen by anyone who is not running in it: a spectator, a finisher, or a host who does not race. */
export function Stage({ session }: { session: Session }) {
  const { player } = session;
  return (
    <>
      <Boards session={session} />
      <div class="sidebar">
        {session.you.value !== null && (
          <div class="panel stack own">
            <OwnResult session={session} />
            {player?.sitting_out && !session.board.value && <SitButton session={session} />}
            {session.isHost.value && <EndRaceButton session={session} />}
          </div>
        )}
        <Standings session={session} />
        <ReactionButtons session={session} />
      </div>
    </>
  );
}
