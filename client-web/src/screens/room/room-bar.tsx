import { openInvite } from "../../features/invite/invite";
import { playCode } from "../../platform/paths";
import type { Session } from "../../session/session";
import { t } from "../../text/catalogue";
import { Button, IconButton } from "../../ui/controls";
import { askFirst } from "../../ui/dialogs";
import { MuteButton } from "../../ui/mute-button";
import { RaceHeading } from "../../widgets/race-heading";
import { openHost, openMenu } from "./menu";

export function RoomBar({ session, onTakeSeat }: { session: Session; onTakeSeat: () => void }) {
  const { room } = session;
  const giveUp = () => {
    const isOn = session.whileThisRace();
    askFirst(
      () => isOn() && session.race.running && t.room.askGiveUp,
      () => session.send({ type: "give_up" }),
    );
  };
  return (
    <>
      <RaceHeading session={session} />
      <div class="actions">
        <span class="wide-only">
          <MuteButton />
        </span>
        {room.phase !== "lobby" && (
          <Button look="wide-only" onClick={() => openInvite(session)}>
            {t.invite.title}
          </Button>
        )}
        {session.you === null && playCode(room) && <Button onClick={onTakeSeat}>{t.room.takeSeat}</Button>}
        {session.race.running && <Button onClick={giveUp}>{t.room.giveUp}</Button>}
        {session.isHost.value && <Button onClick={() => openHost(session)}>{t.host.title}</Button>}
        <IconButton icon="menu" label={t.room.menu} onClick={() => openMenu(session)} />
      </div>
    </>
  );
}
