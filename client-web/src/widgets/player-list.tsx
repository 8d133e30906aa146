import type { Player } from "../generated/protocol";
import type { Session } from "../session/session";
import { PLAYBACKS } from "../text/words";
import "./player-list.css";

type Props = {
  session: Session;
  /** Everyone in the group by name, instead of those in the lobby in the order of joining. */
  everyone?: boolean;
  /** Makes each name a button. */
  onChoose?: (player: Player) => void;
};

const byName = (players: Player[]) =>
  [...players].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));

export const PlayerList = ({ session, everyone, onChoose }: Props) => (
  <ul class="player-list" aria-label="Players">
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
    {session.room.pacers.map(({ id, name }) => (
      <li key={id}>
        {name} <small>{PLAYBACKS.pacer}</small>
      </li>
    ))}
  </ul>
);

/** A name, with what sets that player apart. */
export function PlayerName({ session, player }: { session: Session; player: Player }) {
  const notes = [
    player.id === session.you && "you",
    player.id === session.room.host && "host",
    !player.connected && "away",
    player.sitting_out && "sitting out",
  ].filter(Boolean);
  return (
    <>
      <bdi>{player.name}</bdi> {notes.length > 0 && <small>{notes.join(" · ")}</small>}
    </>
  );
}
