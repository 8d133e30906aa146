import { openInvite } from "../../features/invite/invite";
import { playCode } from "../../platform/paths";
import type { Session } from "../../session/session";
import { Button, IconButton } from "../../ui/controls";
import { askFirst } from "../../ui/dialogs";
import { MuteButton } from "../../ui/mute-button";
import { RaceHeading } from "../../widgets/race-heading";
import { openHost, openMenu } from "./menu";

export function RoomBar({ session, onTakeSeat }: { session: Session; onTakeSeat: () => void }) {
  const { room } = session;
  const giveUp = () =>
    askFirst("Give up this race?", "Your run ends here. You can watch the rest, and race the next.", "Give up", () =>
      session.send({ type: "give_up" }),
    );
  return (
    <>
      <RaceHeading session={session} />
      <div class="actions">
        <span class="wide-only">
          <MuteButton />
        </span>
        {room.phase !== "lobby" && (
          <Button look="wide-only" onClick={() => openInvite(session)}>
            Invite
          </Button>
        )}
        {session.you === null && playCode(room) && <Button onClick={onTakeSeat}>Take a seat</Button>}
        {session.race.running && <Button onClick={giveUp}>Give up</Button>}
        {session.isHost.value && <Button onClick={() => openHost(session)}>Host</Button>}
        <IconButton icon="menu" label="Menu" onClick={() => openMenu(session)} />
      </div>
    </>
  );
}
