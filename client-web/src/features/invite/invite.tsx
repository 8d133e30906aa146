import { inviteCode, playPath, watchPath } from "../../platform/paths";
import { streaming } from "../../platform/preferences";
import { spacedCode, useShareAddress } from "../../platform/share-address";
import type { Session } from "../../session/session";
import { Button } from "../../ui/controls";
import { CopyButton } from "../../ui/copy-button";
import { openDialog } from "../../ui/dialogs";
import { Qr } from "./qr";
import { ReachNote } from "./reach";
import "./invite.css";

export const openInvite = (session: Session) => openDialog("Invite", () => <Invite session={session} />);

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
      {session.room.code_replaced && (
        <p>
          The room’s code was replaced while you were away. Your own link still works for you. To invite a player, ask
          the host for the new link.
        </p>
      )}
      {code && session.room.options.locked && <LockedNote session={session} />}
      {code && streaming.value ? (
        <p class="muted">The code is hidden while you stream. Copy the link, and send it in private.</p>
      ) : (
        <div class="invite">
          <Qr link={link} />
          <div>
            <small>{code ? "Room code" : "Link for watching"}</small>
            {code && <p class="room-code">{spacedCode(code)}</p>}
            <p class="invite-link">{link}</p>
          </div>
        </div>
      )}
      <div class="row fill">
        {code && <CopyButton text={link} label="Copy link" primary={urgent} />}
        {"share" in navigator && <Button onClick={share}>Share</Button>}
        <CopyButton text={watchLink} label="Copy watch link" />
      </div>
      <ReachNote reach={address.reach} />
    </>
  );
}

const LockedNote = ({ session }: { session: Session }) => (
  <div class="row apart locked-note">
    <p>
      <b>Locked.</b> Nobody new can join.
    </p>
    {session.isHost.value && (
      <Button look="small" onClick={() => session.send({ type: "options", locked: false })}>
        Unlock
      </Button>
    )}
  </div>
);
