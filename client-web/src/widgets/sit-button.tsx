import type { Session } from "../session/session";
import { Button } from "../ui/controls";
import { askFirst } from "../ui/dialogs";
import { openRename } from "./rename";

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
  return <Button onClick={session.race.running ? confirm : sitOut}>Sit out</Button>;
}
