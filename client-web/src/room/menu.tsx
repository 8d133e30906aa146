import { openKeys } from "../board/keys-dialog";
import { url } from "../browser/address";
import { muted, streaming } from "../browser/preferences";
import { openInvite } from "../invite/invite";
import { openScores } from "../results/scores";
import type { Session } from "../session/session";
import { Button, Toggle } from "../ui/controls";
import { askFirst, openDialog } from "../ui/dialogs";
import { playCode } from "./paths";
import { openRename } from "./rename";

export const openMenu = (session: Session) => openDialog("Menu", () => <Menu session={session} />);

function Menu({ session }: { session: Session }) {
  const { player, room } = session;
  const leave = () =>
    askFirst("Leave this room?", "You give up your seat and your score.", "Leave", () =>
      session.send({ type: "leave" }),
    );
  const mayRename = player && (!room.options.generated_names || session.isHost.value);
  return (
    <>
      <section class="pairs">
        <Button onClick={() => openInvite(session)}>Invite</Button>
        <Button onClick={() => openScores(session)}>Scores and past races</Button>
        <a class="button" href={url("learn")} target="_blank" rel="noopener">
          How to play
        </a>
        {player && <Button onClick={openKeys}>Keys</Button>}
        {mayRename && <Button onClick={() => openRename(session, player)}>Change my name</Button>}
        {session.you.value !== null && <SitButton session={session} />}
        {player && <Button onClick={leave}>Leave room</Button>}
      </section>
      <section class="stack">
        <Toggle label="Sound and vibration" on={!muted.value} onChange={(on) => (muted.value = !on)} />
        {playCode(room) && <StreamingToggle />}
      </section>
    </>
  );
}

export function SitButton({ session }: { session: Session }) {
  const { player } = session;
  const sitIn = () => session.send({ type: "sit_in" });
  const sitOut = () => session.send({ type: "sit_out" });
  if (!player)
    return (
      <Button onClick={() => openRename(session, undefined, { title: "Race too", renamed: sitIn })}>Race too</Button>
    );
  if (player.sitting_out) return <Button onClick={sitIn}>Come back in</Button>;
  const confirm = () => askFirst("Sit out?", "This gives up the run that you are in.", "Sit out", sitOut);
  return <Button onClick={session.running.value ? confirm : sitOut}>Sit out</Button>;
}

export const StreamingToggle = () => (
  <Toggle
    label="I’m streaming"
    detail="Keeps the code off the screen and out of the address bar."
    on={streaming.value}
    onChange={(on) => (streaming.value = on)}
  />
);
