import type { Player } from "../../generated/protocol";
import type { LiveRoom } from "../../session/live-room";
import { t } from "../../text/catalogue";
import { nameOf } from "../../text/names";

const LEADERS_NAMED = 3;

export const byScore = (players: Player[]) =>
  [...players].sort((a, b) => (b.points ?? 0) - (a.points ?? 0) || (b.wins ?? 0) - (a.wins ?? 0));

/** Who leads across the room's races, once there is more than one to add up. */
export function overallLeaders({ room: { phase, race }, people }: LiveRoom) {
  const leaders = byScore(people.filter(({ points }) => points)).slice(0, LEADERS_NAMED);
  if (phase !== "results" || race < 2 || leaders.length === 0) return undefined;
  return t.results.overall(leaders.map((player) => ({ name: nameOf(player), points: player.points ?? 0 })));
}
