import { useComputed } from "@preact/signals";
import { nowBySeconds } from "../browser/time";
import { openHostMenu } from "../host/host-menu";
import { openInvite } from "../invite/invite";
import type { LiveRoom } from "../session/live-room";
import type { Session } from "../session/session";
import { timeLeft } from "../text/numbers";
import { settingsSummary } from "../text/words";
import { Button, IconButton } from "../ui/controls";
import { askFirst } from "../ui/dialogs";
import { MuteButton } from "../ui/mute-button";
import { openMenu } from "./menu";
import { playCode } from "./paths";

export function RoomBar({ session, onTakeSeat }: { session: Session; onTakeSeat: () => void }) {
  const { room, live } = session;
  const giveUp = () =>
    askFirst("Give up this race?", "Your run ends here. You can watch the rest, and race the next.", "Give up", () =>
      session.send({ type: "give_up" }),
    );
  return (
    <>
      <RaceHeading live={live} />
      <div class="actions">
        <span class="wide-only">
          <MuteButton />
        </span>
        {room.phase !== "lobby" && (
          <Button look="wide-only" onClick={() => openInvite(session)}>
            Invite
          </Button>
        )}
        {session.you.value === null && playCode(room) && <Button onClick={onTakeSeat}>Take a seat</Button>}
        {session.running.value && <Button onClick={giveUp}>Give up</Button>}
        {session.isHost.value && <Button onClick={() => openHostMenu(session)}>Host</Button>}
        <IconButton icon="menu" label="Menu" onClick={() => openMenu(session)} />
      </div>
    </>
  );
}

export function RaceHeading({ live }: { live: LiveRoom }) {
  const { phase, race, settings } = live.room;
  return (
    <>
      <h1>{phase === "lobby" ? "Lobby" : `Race ${race}`}</h1>
      <span class="chip wide-only">{settingsSummary(phase === "lobby" ? settings : live.raceSettings)}</span>
      <span class="wide-only">
        <Vitals live={live} />
      </span>
    </>
  );
}

/** The time left, and the size of the audience. */
export function Vitals({ live }: { live: LiveRoom }) {
  const text = useComputed(() => {
    const left = live.remainingMs("time_left_ms", nowBySeconds);
    const watching = live.watching.value;
    return [left !== undefined && `${timeLeft(left)} left`, watching > 0 && `${watching} watching`]
      .filter(Boolean)
      .join(" · ");
  });
  return <small class="numeric">{text}</small>;
}
