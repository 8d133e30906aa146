import { useState } from "preact/hooks";
import type { PlayerId } from "../generated/protocol";
import { Invite } from "../invite/invite";
import type { Session } from "../session/session";
import { isolated } from "../text/words";
import { Button, Toggle } from "../ui/controls";
import { openDialog } from "../ui/dialogs";
import { isRemovable } from "./player-actions";

export const openReplaceCode = (session: Session) =>
  openDialog("Replace the code", (close) => <ReplaceCode session={session} onCancel={close} />);

function ReplaceCode({ session, onCancel }: { session: Session; onCancel: () => void }) {
  const { code, players } = session.room;
  const [leaked] = useState(code);
  const [unwanted, setUnwanted] = useState<PlayerId[]>([]);
  if (code !== leaked) {
    return (
      <>
        <p role="status">
          <b class="good">Code replaced.</b> Send the new link to anyone who has yet to join.
        </p>
        <Invite session={session} urgent />
      </>
    );
  }

  const newestFirst = players.filter(({ id }) => isRemovable(session, id)).reverse();
  const leaving = newestFirst.filter(({ id }) => unwanted.includes(id));
  const replace = () => {
    for (const { id } of leaving) session.send({ type: "remove", id });
    session.send({ type: "new_code" });
  };
  return (
    <>
      <p>
        The old link stops letting people in, and the watch link stays.{" "}
        {newestFirst.length > 0 && <b>Everyone who keeps a seat gets the new code, so tick anyone who must go.</b>}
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
      <div class="row end">
        <Button onClick={onCancel}>Cancel</Button>
        <Button look="danger" onClick={replace}>
          {leaving.length > 0 ? `Remove ${leaving.length} and replace code` : "Replace code"}
        </Button>
      </div>
    </>
  );
}
