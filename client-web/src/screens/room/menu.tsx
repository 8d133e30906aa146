import { openKeys } from "../../board/keys-dialog";
import { HostMenu } from "../../features/host/host-menu";
import { Invite, openInvite } from "../../features/invite/invite";
import { openScores } from "../../features/results/scores";
import { playCode } from "../../platform/paths";
import { muted } from "../../platform/preferences";
import type { Session } from "../../session/session";
import { Button, NewTabLink, Toggle } from "../../ui/controls";
import { askFirst, openDialog } from "../../ui/dialogs";
import { openRename } from "../../widgets/rename";
import { SitButton } from "../../widgets/sit-button";
import { StreamingToggle } from "../../widgets/streaming-toggle";

export const openMenu = (session: Session) => openDialog("Menu", () => <Menu session={session} />);

export const openHost = (session: Session) =>
  openDialog("Host", () => (
    <HostMenu session={session} onScores={() => openScores(session)} newInvite={<Invite session={session} urgent />} />
  ));

function whatLeavingDoes({ race, isOwner }: Session) {
  const sentences = [
    race.running && "You give up the race that you are in.",
    "The results and points that you have stay in the room.",
    isOwner.value
      ? "The room stays yours: open its link on this device to come back and be its host again."
      : "If you join again, you start as a new player.",
  ];
  return sentences.filter(Boolean).join(" ");
}

function Menu({ session }: { session: Session }) {
  const { player, room, you } = session;
  const leave = () =>
    askFirst("Leave this room?", whatLeavingDoes(session), "Leave", () => session.send({ type: "leave" }));
  const mayRename = player && (!room.options.generated_names || session.isHost.value);
  return (
    <>
      <section class="pairs">
        {you !== null && session.isOwner.value && !session.isHost.value && (
          <Button onClick={() => session.send({ type: "hand_over", id: you })}>Be the host again</Button>
        )}
        <Button onClick={() => openInvite(session)}>Invite</Button>
        <Button onClick={() => openScores(session)}>Scores and past races</Button>
        <NewTabLink to="learn" class="button">
          How to play
        </NewTabLink>
        {player && <Button onClick={openKeys}>Keys</Button>}
        {mayRename && <Button onClick={() => openRename(session, player)}>Change my name</Button>}
        {you !== null && <SitButton session={session} />}
        {player && <Button onClick={leave}>Leave room</Button>}
      </section>
      <section class="stack">
        <Toggle label="Sound and vibration" on={!muted.value} onChange={(on) => (muted.value = !on)} />
        {playCode(room) && <StreamingToggle />}
      </section>
    </>
  );
}
