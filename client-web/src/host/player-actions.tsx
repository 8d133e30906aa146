import type { Player, PlayerId } from "../generated/protocol";
import { openRename } from "../room/rename";
import type { Session } from "../session/session";
import { isolated } from "../text/words";
import { Button } from "../ui/controls";
import { askFirst, openDialog } from "../ui/dialogs";

export const openPlayerActions = (session: Session, { id, name }: Player) =>
  openDialog(isolated(name), (close) => <PlayerActions session={session} id={id} onChosen={close} />);

/** A stand-in cannot touch the seat of the host whom they stand in for. */
export const isRemovable = ({ you, room }: Session, id: PlayerId) => id !== you.value && id !== room.absent_host;

function PlayerActions({ session, id, onChosen }: { session: Session; id: PlayerId; onChosen: () => void }) {
  const player = session.live.player(id);
  if (!player) return <p>They have left the room.</p>;
  const { connected } = player;
  const name = isolated(player.name);
  const isOther = isRemovable(session, id);
  const result = session.live.standing(id)?.result;
  const voided = result?.marks?.includes("voided") ?? false;

  const handOver = () =>
    askFirst(`Make ${name} the host?`, "Only they can give the role back.", "Hand over", () =>
      session.send({ type: "hand_over", id }),
    );
  const remove = () =>
    askFirst(`Remove ${name}?`, "They lose their seat. Lock the room to keep them from taking another.", "Remove", () =>
      session.send({ type: "remove", id }),
    );
  const giveBack = () =>
    openDialog(`Give ${name}’s seat back`, (close) => <GiveSeat session={session} absent={player} onDone={close} />);

  const actions: [boolean, string, () => void][] = [
    [true, "Rename", () => openRename(session, player)],
    [!!result, voided ? "Count result" : "Void result", () => session.send({ type: "void", id, voided: !voided })],
    [isOther && connected, "Make host", handOver],
    [isOther && !connected, "Give seat back", giveBack],
    [isOther, "Remove", remove],
  ];
  return (
    <div class="pairs">
      {actions
        .filter(([offered]) => offered)
        .map(([, label, action]) => (
          <Button
            key={label}
            onClick={() => {
              onChosen();
              action();
            }}
          >
            {label}
          </Button>
        ))}
    </div>
  );
}

function GiveSeat({ session, absent, onDone }: { session: Session; absent: Player; onDone: () => void }) {
  const newestFirst = session.room.players
    .filter(({ id, connected }) => connected && isRemovable(session, id))
    .reverse();
  const give = (to: Player) => {
    session.send({ type: "give_seat", id: absent.id, to: to.id });
    onDone();
  };
  return (
    <>
      <p>
        Have <bdi>{absent.name}</bdi> join from the other device under any name, then choose that name here. They get
        their old name, score and run back.
      </p>
      <div class="pairs">
        {newestFirst.map((player) => (
          <Button key={player.id} onClick={() => give(player)}>
            {player.name}
          </Button>
        ))}
      </div>
    </>
  );
}
