import type { PlayerId } from "../../generated/protocol";
import type { Session } from "../../session/session";
import { t } from "../../text/catalogue";
import { Button } from "../../ui/controls";
import { askFirst, openDialog } from "../../ui/dialogs";
import { openRename } from "../../widgets/rename";
import { openGiveSeat } from "./give-seat";
import { mayGiveSeat, mayHandOver, mayRemove, mayRename, mayVoid } from "./permissions";

const isManaged = (session: Session, id: PlayerId) => session.isHost.value && !!session.live.player(id);

export const openPlayerActions = (session: Session, id: PlayerId) =>
  openDialog(
    () => isManaged(session, id) && session.nameOf(id),
    (close) => <PlayerActions session={session} id={id} onChosen={close} />,
  );

function PlayerActions({ session, id, onChosen }: { session: Session; id: PlayerId; onChosen: () => void }) {
  const { race, isOwner } = session;
  const words = t.playerActions;
  const voided = race.standing(id)?.result?.marks?.includes("voided") ?? false;

  const handOver = () =>
    askFirst(
      () => mayHandOver(session, id) && words.askHandOver(session.nameOf(id), isOwner.value),
      () => session.send({ type: "hand_over", id }),
    );
  const remove = () =>
    askFirst(
      () =>
        isManaged(session, id) &&
        mayRemove(session, id) &&
        words.askRemove(session.nameOf(id), race.standing(id) && race.number),
      () => session.send({ type: "remove", id }),
    );

  const actions: [boolean, string, () => void][] = [
    [
      mayRename(session, id),
      words.rename,
      () => openRename(session, session.live.player(id), { isAllowed: () => mayRename(session, id) }),
    ],
    [
      mayVoid(session, id),
      voided ? words.countResult : words.voidResult,
      () => session.send({ type: "void", id, voided: !voided }),
    ],
    [mayHandOver(session, id), words.makeHost, handOver],
    [mayGiveSeat(session, id), words.giveSeat, () => openGiveSeat(session, id)],
    [mayRemove(session, id), words.remove, remove],
  ];
  if (!actions.some(([offered]) => offered)) return <p>{words.none}</p>;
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
