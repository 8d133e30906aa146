import { openKeys } from "../../board/keys-dialog";
import { HostMenu } from "../../features/host/host-menu";
import { Invite, openInvite } from "../../features/invite/invite";
import { openScores } from "../../features/results/scores";
import { playCode } from "../../platform/paths";
import { muted } from "../../platform/preferences";
import type { Session } from "../../session/session";
import { t } from "../../text/catalogue";
import { Button, NewTabLink, Toggle } from "../../ui/controls";
import { askFirst, openDialog } from "../../ui/dialogs";
import { openRename } from "../../widgets/rename";
import { SitButton } from "../../widgets/sit-button";
import { StreamingToggle } from "../../widgets/streaming-toggle";

export const openMenu = (session: Session) => openDialog(t.room.menu, () => <Menu session={session} />);

export const openHost = (session: Session) =>
  openDialog(
    () => session.isHost.value && t.host.title,
    () => (
      <HostMenu
        session={session}
        onScores={() => openScores(session)}
        newInvite={<Invite session={session} urgent />}
      />
    ),
  );

function askAboutLeaving({ race, isOwner }: Session) {
  const { title, verb, givesUp, keeps, asOwner, asGuest } = t.room.askLeave;
  const sentences = [race.running && givesUp, keeps, isOwner.value ? asOwner : asGuest];
  return { title, verb, consequence: sentences.filter(Boolean).join(" ") };
}

function Menu({ session }: { session: Session }) {
  const { player, room, you } = session;
  const leave = () =>
    askFirst(
      () => askAboutLeaving(session),
      () => session.send({ type: "leave" }),
    );
  const isAllowed = () => !session.room.options.generated_names || session.isHost.value;
  return (
    <>
      <section class="pairs">
        {you !== null && session.isOwner.value && !session.isHost.value && (
          <Button onClick={() => session.send({ type: "hand_over", id: you })}>{t.room.hostAgain}</Button>
        )}
        <Button onClick={() => openInvite(session)}>{t.invite.title}</Button>
        <Button onClick={() => openScores(session)}>{t.results.scoresAndRaces}</Button>
        <NewTabLink to="learn" class="button">
          {t.room.howToPlay}
        </NewTabLink>
        {player && <Button onClick={openKeys}>{t.keys.title}</Button>}
        {player && isAllowed() && (
          <Button onClick={() => openRename(session, player, { isAllowed })}>{t.room.changeMyName}</Button>
        )}
        {you !== null && <SitButton session={session} />}
        {player && <Button onClick={leave}>{t.room.leave}</Button>}
      </section>
      <section class="stack">
        <Toggle label={t.room.sound} on={!muted.value} onChange={(on) => (muted.value = !on)} />
        {playCode(room) && <StreamingToggle />}
      </section>
    </>
  );
}
