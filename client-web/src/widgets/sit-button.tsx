import type { Session } from "../session/session";
import { t } from "../text/catalogue";
import { Button } from "../ui/controls";
import { askFirst } from "../ui/dialogs";
import { openRename } from "./rename";

export function SitButton({ session }: { session: Session }) {
  const { player } = session;
  const sitIn = () => session.send({ type: "sit_in" });
  const sitOut = () => session.send({ type: "sit_out" });
  if (!player)
    return (
      <Button onClick={() => openRename(session, undefined, { title: t.room.raceToo, renamed: sitIn })}>
        {t.room.raceToo}
      </Button>
    );
  if (player.sitting_out) return <Button onClick={sitIn}>{t.room.sitIn}</Button>;
  const confirm = () => {
    const isOn = session.whileThisRace();
    askFirst(() => isOn() && session.race.running && t.room.askSitOut, sitOut);
  };
  return <Button onClick={session.race.running ? confirm : sitOut}>{t.room.sitOut}</Button>;
}
