import type { Player } from "../generated/protocol";
import { PlayerName } from "../room/player-list";
import { openRename } from "../room/rename";
import type { Session } from "../session/session";
import { isolated } from "../text/words";
import { Button } from "../ui/controls";
import { askFirst, openDialog } from "../ui/dialogs";
import "./manage-players.css";

export function ManagePlayers({ session }: { session: Session }) {
  const { players } = session.room;
  return (
    <section class="manage-players">
      <h3>
        Players <small>{players.length}</small>
      </h3>
      {players.map((player) => (
        <details key={player.id} name="player">
          <summary>
            <PlayerName session={session} player={player} />
          </summary>
          <PlayerActions session={session} player={player} />
        </details>
      ))}
    </section>
  );
}

function PlayerActions({ session, player }: { session: Session; player: Player }) {
  const { id, connected } = player;
  const name = isolated(player.name);
  const isOther = id !== session.you.value;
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
    [!connected, "Give seat back", giveBack],
    [isOther, "Remove", remove],
  ];
  return (
    <div class="row">
      {actions.map(
        ([offered, label, action], index) =>
          offered && (
            <Button key={index} look="small" onClick={action}>
              {label}
            </Button>
          ),
      )}
    </div>
  );
}

function GiveSeat({ session, absent, onDone }: { session: Session; absent: Player; onDone: () => void }) {
  const newestFirst = session.room.players
    .filter(({ id, connected }) => connected && id !== session.you.value)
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
