import { openKeys } from "../board/keys-dialog";
import { muted } from "../browser/preferences";
import { openInvite } from "../invite/invite";
import { openScores } from "../results/scores";
import type { Session } from "../session/session";
import { Button, NewTabLink, Toggle } from "../ui/controls";
import { askFirst, openDialog } from "../ui/dialogs";
import { playCode } from "./paths";
import { openRename } from "./rename";
import { SitButton } from "./sit-button";
import { StreamingToggle } from "./streaming-toggle";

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
        <NewTabLink to="learn" class="button">
          How to play
        </NewTabLink>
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
