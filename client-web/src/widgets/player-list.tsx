import type { Player } from "../generated/protocol";
import type { Person } from "../session/live-room";
import type { Session } from "../session/session";
import { t } from "../text/catalogue";
import { nameOf, plainName } from "../text/names";
import { facts } from "../text/numbers";
import "./player-list.css";

type Props = {
  session: Session;
  /** Everyone in the group by name, instead of those in the lobby in the order of joining. */
  everyone?: boolean;
  /** Makes each name a button. */
  onChoose?: (player: Player) => void;
};

const byName = (players: Player[]) => [...players].sort((a, b) => t.formats.compare(plainName(a), plainName(b)));

export const PlayerList = ({ session, everyone, onChoose }: Props) => (
  <ul class="player-list" aria-label={t.room.players}>
    {(everyone ? byName(session.live.people) : session.room.players).map((player) => (
      <li key={player.id} class={onChoose && "choosable"} data-away={!player.connected}>
        {onChoose ? (
          <button type="button" aria-haspopup="dialog" onClick={() => onChoose(player)}>
            <PlayerName session={session} player={player} />
          </button>
        ) : (
          <PlayerName session={session} player={player} />
        )}
      </li>
    ))}
    {session.room.pacers.map((pacer) => (
      <li key={pacer.id}>
        {nameOf(pacer)} <small>{t.lanes.playbacks.pacer}</small>
      </li>
    ))}
  </ul>
);

/** A name, with what sets that player apart. */
export function PlayerName({ session, player }: { session: Session; player: Person }) {
  const { you, host, away, left, sittingOut } = t.room.playerNotes;
  const notes = facts(
    player.id === session.you && you,
    player.id === session.room.host && host,
    !player.connected && (player.has_left ? left : away),
    player.sitting_out && sittingOut,
  );
  return (
    <>
      {nameOf(player)} {notes && <small>{notes}</small>}
    </>
  );
}
