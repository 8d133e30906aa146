import { useEffect, useState } from "preact/hooks";
import type { Player } from "../generated/protocol";
import { lastName } from "../platform/preferences";
import type { Session } from "../session/session";
import { t } from "../text/catalogue";
import { plainName } from "../text/names";
import { Button, Form } from "../ui/controls";
import { openDialog } from "../ui/dialogs";
import { TextField } from "../ui/text-field";

type Occasion = {
  title?: string;
  renamed?: () => void;
  /** The dialog closes if this stops holding. */
  isAllowed?: () => boolean;
};

/** Without `player`, it names a host who has had no name so far. */
export function openRename(
  session: Session,
  player?: Player,
  { title = t.room.changeName, renamed, isAllowed }: Occasion = {},
) {
  openDialog(
    () => isAllowed?.() !== false && title,
    (close) => (
      <Rename
        session={session}
        before={player}
        onDone={() => {
          close();
          renamed?.();
        }}
      />
    ),
  );
}

type Props = { session: Session; before?: Player; onDone: () => void };

function Rename({ session, before, onDone }: Props) {
  const id = before?.id ?? session.you;
  const oldName = before && plainName(before);
  const [name, setName] = useState(oldName ?? "");
  // The form stays until the room shows the change, so that a refused name can be corrected.
  const changed = session.live.player(id)?.name !== before?.name;
  useEffect(() => {
    if (changed) onDone();
  }, [changed]);
  const isMine = id === session.you;
  const save = () => {
    if (isMine) lastName.value = name;
    if (name.trim() === oldName) onDone();
    else session.send({ type: "rename", id: isMine ? undefined : before?.id, name });
  };
  return (
    <Form onSubmit={save}>
      <TextField label={isMine ? t.common.yourName : t.room.newName} value={name} onInput={setName} focused />
      <Button look="primary">{t.room.save}</Button>
    </Form>
  );
}
