import { useEffect } from "preact/hooks";
import { navigate } from "../browser/address";
import { lastName } from "../browser/preferences";
import { replayPath } from "../replay/paths";
import { openRename } from "../room/rename";
import type { Session } from "../session/session";
import { Button } from "../ui/controls";

const LABEL = "Replay and analysis";

/** A practice run is stored only on request. It is then a replay like any other, with its analysis and links. */
export function ReplayButton({ session }: { session: Session }) {
  const shared = session.shared.value;
  useEffect(() => {
    if (shared) navigate(replayPath(shared, session.you.value ?? undefined), { fromPractice: true });
  }, [shared]);
  const open = () =>
    openRename(session, session.player, {
      title: LABEL,
      note: "The run is saved under this name. Nobody else sees it unless you send them its link.",
      suggestion: lastName.value,
      verb: "Open replay",
      renamed: () => session.send({ type: "share" }),
    });
  return <Button onClick={open}>{LABEL}</Button>;
}
