import { inviteCode, playPath, watchPath } from "../../platform/paths";
import { streaming } from "../../platform/preferences";
import { spacedCode, useShareAddress } from "../../platform/share-address";
import type { Session } from "../../session/session";
import { t } from "../../text/catalogue";
import { verbatim } from "../../text/verbatim";
import { Button } from "../../ui/controls";
import { CopyButton } from "../../ui/copy-button";
import { openDialog } from "../../ui/dialogs";
import { Qr } from "./qr";
import { ReachNote } from "./reach";
import "./invite.css";

export const openInvite = (session: Session) => openDialog(t.invite.title, () => <Invite session={session} />);

/** `urgent` makes Copy the page's obvious next step. */
export function Invite({ session, urgent }: { session: Session; urgent?: boolean }) {
  const address = useShareAddress();
  if (!address) return <div class="invite" />;
  const code = inviteCode(session.room);
  const watchLink = address.link(watchPath(session.room));
  const link = code ? address.link(playPath(code)) : watchLink;
  // Closing the share sheet rejects, and is no fault.
  const share = () => navigator.share({ url: link }).catch(() => {});
  return (
    <>
      {session.room.code_replaced && <p>{t.invite.replaced}</p>}
      {code && session.room.options.locked && <LockedNote session={session} />}
      {code && streaming.value ? (
        <p class="muted">{t.invite.hidden}</p>
      ) : (
        <div class="invite">
          <Qr link={link} />
          <div>
            <small>{code ? t.invite.code : t.invite.watchLink}</small>
            {code && <p class="room-code">{verbatim(spacedCode(code))}</p>}
            <p class="invite-link">{verbatim(link)}</p>
          </div>
        </div>
      )}
      <div class="row fill">
        {code && <CopyButton text={link} label={t.invite.copy} primary={urgent} />}
        {"share" in navigator && <Button onClick={share}>{t.invite.share}</Button>}
        <CopyButton text={watchLink} label={t.invite.copyWatch} />
      </div>
      <ReachNote reach={address.reach} />
    </>
  );
}

const LockedNote = ({ session }: { session: Session }) => (
  <div class="row apart locked-note">
    <p>{t.invite.lockedNote()}</p>
    {session.isHost.value && (
      <Button look="small" onClick={() => session.send({ type: "options", locked: false })}>
        {t.invite.unlock}
      </Button>
    )}
  </div>
);
