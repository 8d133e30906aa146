import { useEffect } from "preact/hooks";
import { navigate } from "../browser/address";
import { lastName } from "../browser/preferences";
import { replayPath } from "../replay/paths";
import { openRename } from "../room/rename";
import type { Session } from "../session/session";
import { Button } from "../ui/controls";

/** A practice run is stored only on request. It is then a replay like any other, with its analysis and links. */
export function ShareButton({ session }: { session: Session }) {
  const shared = session.shared.value;
  useEffect(() => {
    if (shared) navigate(replayPath(shared, session.you.value ?? undefined));
  }, [shared]);
  const share = () =>
    openRename(session, session.player, {
      title: "Share this run",
      note: "It gets a replay with an analysis, which anyone with the link can watch and race.",
      suggestion: lastName.value,
      renamed: () => session.send({ type: "share" }),
    });
  return <Button onClick={share}>Share</Button>;
}
