import type { PlayerId } from "../../generated/protocol";
import type { Session } from "../../session/session";
import { t } from "../../text/catalogue";
import { nameOf } from "../../text/names";
import { Button } from "../../ui/controls";
import { askFirst, openDialog } from "../../ui/dialogs";
import { isGuest, mayGiveSeat } from "./permissions";

export function openGiveSeat(session: Session, id: PlayerId) {
  const title = () => mayGiveSeat(session, id) && t.playerActions.giveSeatOf(session.nameOf(id));
  openDialog(title, (close) => <GiveSeat session={session} absent={id} onChosen={close} />);
}

const takers = (session: Session) =>
  session.room.players.filter(({ id, connected }) => connected && isGuest(session, id));

function GiveSeat({ session, absent, onChosen }: { session: Session; absent: PlayerId; onChosen: () => void }) {
  const give = (to: PlayerId) => {
    const isPossible = () => mayGiveSeat(session, absent) && takers(session).some(({ id }) => id === to);
    onChosen();
    askFirst(
      () => isPossible() && t.playerActions.askGiveSeat(session.nameOf(absent), session.nameOf(to)),
      () => session.send({ type: "give_seat", id: absent, to }),
    );
  };
  const newestFirst = takers(session).reverse();
  return (
    <>
      <p>{t.playerActions.howToGiveSeat(session.nameOf(absent))}</p>
      <div class="pairs">
        {newestFirst.map((player) => (
          <Button key={player.id} onClick={() => give(player.id)}>
            {nameOf(player)}
          </Button>
        ))}
      </div>
    </>
  );
}
