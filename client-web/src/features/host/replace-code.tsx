import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { PlayerId } from "../../generated/protocol";
import type { Session } from "../../session/session";
import { isolated } from "../../text/words";
import { Button, Toggle } from "../../ui/controls";
import { openDialog } from "../../ui/dialogs";
import { mayRemove } from "./permissions";

export const openReplaceCode = (session: Session, newInvite: ComponentChildren) =>
  openDialog("Replace the code", (close) => <ReplaceCode session={session} newInvite={newInvite} onCancel={close} />);

type Props = { session: Session; newInvite: ComponentChildren; onCancel: () => void };

function ReplaceCode({ session, newInvite, onCancel }: Props) {
  const { code, players } = session.room;
  const [leaked] = useState(code);
  const [unwanted, setUnwanted] = useState<PlayerId[]>([]);
  if (code !== leaked) {
    return (
      <>
        <p role="status">
          <b class="good">Code replaced.</b> Send the new link to anyone who has yet to join.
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
        The old link stops letting people in, and the watch link stays.{" "}
        {newestFirst.length > 0 && <b>Everyone who is here and stays gets the new code, so tick anyone who must go.</b>}
      </p>
      <div class="pairs">
        {newestFirst.map(({ id, name }) => (
          <Toggle
            key={id}
            label={`Remove ${isolated(name)}`}
            on={unwanted.includes(id)}
            onChange={(on) => setUnwanted(on ? [...unwanted, id] : unwanted.filter((other) => other !== id))}
          />
        ))}
      </div>
      {leaving.some(({ id }) => session.race.standing(id)) && (
        <p role="status">
          The results of those you remove become void in race {session.room.race}, and their names go from it.
        </p>
      )}
      <div class="row end">
        <Button onClick={onCancel}>Cancel</Button>
        <Button look="danger" onClick={replace}>
          {leaving.length > 0 ? `Remove ${leaving.length} and replace code` : "Replace code"}
        </Button>
      </div>
    </>
  );
}
