import type { Player, PlayerId } from "../../generated/protocol";
import type { Session } from "../../session/session";
import { isolated } from "../../text/words";
import { Button } from "../../ui/controls";
import { askFirst, openDialog } from "../../ui/dialogs";
import { openRename } from "../../widgets/rename";
import { openGiveSeat } from "./give-seat";
import { isGuest, mayRemove, mayRename, mayVoid } from "./permissions";

export const openPlayerActions = (session: Session, { id, name }: Player) =>
  openDialog(isolated(name), (close) => <PlayerActions session={session} id={id} onChosen={close} />);

function PlayerActions({ session, id, onChosen }: { session: Session; id: PlayerId; onChosen: () => void }) {
  const player = session.live.player(id);
  if (!player || !session.isHost.value) return <p>There is nothing that you can do for them now.</p>;
  const { connected } = player;
  const name = isolated(player.name);
  const isFullHost = !session.isStandIn.value;
  const standing = session.race.standing(id);
  const voided = standing?.result?.marks?.includes("voided") ?? false;

  const handOver = () =>
    askFirst(
      `Make ${name} the host?`,
      session.isOwner.value
        ? "The room stays yours, so you can take the role back from the Menu."
        : "You cannot take the role back yourself.",
      "Hand over",
      () => session.send({ type: "hand_over", id }),
    );
  const remove = () =>
    askFirst(
      `Remove ${name}?`,
      standing
        ? `They lose their seat. Their result in race ${session.room.race} becomes void, and their name goes from it. This cannot be undone. Lock the room to keep them from taking another seat.`
        : "They lose their seat. Lock the room to keep them from taking another.",
      "Remove",
      () => session.send({ type: "remove", id }),
    );

  const actions: [boolean, string, () => void][] = [
    [mayRename(session, id), "Rename", () => openRename(session, player)],
    [
      mayVoid(session, id),
      voided ? "Count result" : "Void result",
      () => session.send({ type: "void", id, voided: !voided }),
    ],
    [isFullHost && connected && id !== session.you, "Make host", handOver],
    [isFullHost && !connected && isGuest(session, id), "Give seat back", () => openGiveSeat(session, player)],
    [mayRemove(session, id), "Remove", remove],
  ];
  if (!actions.some(([offered]) => offered)) return <p>Only they can change their seat.</p>;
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
