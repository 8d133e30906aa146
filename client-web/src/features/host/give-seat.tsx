import type { Player } from "../../generated/protocol";
import type { Session } from "../../session/session";
import { isolated } from "../../text/words";
import { Button } from "../../ui/controls";
import { askFirst, openDialog } from "../../ui/dialogs";
import { isGuest } from "./permissions";

export const openGiveSeat = (session: Session, absent: Player) =>
  openDialog(`Give ${isolated(absent.name)}’s seat back`, (close) => (
    <GiveSeat session={session} absent={absent} onChosen={close} />
  ));

function GiveSeat({ session, absent, onChosen }: { session: Session; absent: Player; onChosen: () => void }) {
  const newestFirst = session.room.players.filter(({ id, connected }) => connected && isGuest(session, id)).reverse();
  const give = (to: Player) => {
    const [oldName, newName] = [isolated(absent.name), isolated(to.name)];
    onChosen();
    askFirst(
      `Is ${newName} really ${oldName}?`,
      `They become one player, named ${oldName}, with the wins and points of both. Of two runs in one race, the better counts. This cannot be undone.`,
      "Give seat back",
      () => session.send({ type: "give_seat", id: absent.id, to: to.id }),
    );
  };
  return (
    <>
      <p>
        Have <bdi>{absent.name}</bdi> join from the other device under any name, then choose that name here.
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
