import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { PlayerId } from "../../generated/protocol";
import type { Session } from "../../session/session";
import { t } from "../../text/catalogue";
import { Button, Toggle } from "../../ui/controls";
import { openDialog } from "../../ui/dialogs";
import { mayRemove } from "./permissions";

export const openReplaceCode = (session: Session, newInvite: ComponentChildren) =>
  openDialog(
    () => session.isFullHost.value && t.host.newCode.title,
    (close) => <ReplaceCode session={session} newInvite={newInvite} onCancel={close} />,
  );

type Props = { session: Session; newInvite: ComponentChildren; onCancel: () => void };

function ReplaceCode({ session, newInvite, onCancel }: Props) {
  const { code, players } = session.room;
  const [leaked] = useState(code);
  const [unwanted, setUnwanted] = useState<PlayerId[]>([]);
  if (code !== leaked) {
    return (
      <>
        <p role="status">
          <b class="good">{t.host.newCode.done}</b> {t.host.newCode.sendIt}
        </p>
        {newInvite}
      </>
    );
  }

  const newestFirst = players.filter(({ id }) => mayRemove(session, id)).reverse();
  const leaving = newestFirst.filter(({ id }) => unwanted.includes(id));
  const replace = () => {
    for (const { id } of leaving) session.send({ type: "remove", id });
    session.send({ type: "new_code" });
  };
  return (
    <>
      <p>
        {t.host.newCode.effect} {newestFirst.length > 0 && <b>{t.host.newCode.tick}</b>}
      </p>
      <div class="pairs">
        {newestFirst.map(({ id }) => (
          <Toggle
            key={id}
            label={t.host.remove(session.nameOf(id))}
            on={unwanted.includes(id)}
            onChange={(on) => setUnwanted(on ? [...unwanted, id] : unwanted.filter((other) => other !== id))}
          />
        ))}
      </div>
      {leaving.some(({ id }) => session.race.standing(id)) && (
        <p role="status">{t.host.newCode.voids(session.room.race)}</p>
      )}
      <div class="row end">
        <Button onClick={onCancel}>{t.common.cancel}</Button>
        <Button look="danger" onClick={replace}>
          {t.host.newCode.verb(leaving.length)}
        </Button>
      </div>
    </>
  );
}
