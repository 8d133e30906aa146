import { useEffect, useState } from "preact/hooks";
import type { Player } from "../generated/protocol";
import { lastName } from "../platform/preferences";
import type { Session } from "../session/session";
import { Button, Form } from "../ui/controls";
import { openDialog } from "../ui/dialogs";
import { TextField } from "../ui/text-field";

type Occasion = { title?: string; renamed?: () => void };

/** Without `player`, it names a host who has had no name so far. */
export function openRename(session: Session, player?: Player, { title, renamed }: Occasion = {}) {
  openDialog(title ?? "Change name", (close) => (
    <Rename
      session={session}
      before={player}
      onDone={() => {
        close();
        renamed?.();
      }}
    />
  ));
}

type Props = { session: Session; before?: Player; onDone: () => void };

function Rename({ session, before, onDone }: Props) {
  const id = before?.id ?? session.you;
  const [name, setName] = useState(before?.name ?? "");
  // The form stays until the room shows the change, so that a refused name can be corrected.
  const changed = session.live.player(id)?.name !== before?.name;
  useEffect(() => {
    if (changed) onDone();
  }, [changed]);
  const isMine = id === session.you;
  const save = () => {
    if (isMine) lastName.value = name;
    if (name.trim() === before?.name) onDone();
    else session.send({ type: "rename", id: isMine ? undefined : before?.id, name });
  };
  return (
    <Form onSubmit={save}>
      <TextField label={isMine ? "Your name" : "New name"} value={name} onInput={setName} focused />
      <Button look="primary">Save</Button>
    </Form>
  );
}
