import type { Player } from "../generated/protocol";
import type { Session } from "../session/session";
import { PLAYBACKS } from "../text/words";
import "./player-list.css";

export const PlayerList = ({ session }: { session: Session }) => (
  <ul class="player-list" aria-label="Players">
    {session.room.players.map((player) => (
      <li key={player.id} data-away={!player.connected}>
        <PlayerName session={session} player={player} />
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
    player.id === session.you.value && "you",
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
