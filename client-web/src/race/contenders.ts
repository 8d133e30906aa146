import type { Session } from "../session/session";
import { isolated, listed, score } from "../text/words";

/** Who can still take first place, once someone holds it. */
export function contenders({ live, room, you }: Session) {
  const leader = live.leaders[0];
  if (room.phase !== "racing" || !leader?.result) return undefined;
  const ids = live.boards.filter((board) => board.value.can_win).map((board) => board.value.id);
  const others = ids.filter((id) => id !== you.value).map((id) => isolated(live.name(id)));
  const names = others.length < ids.length ? ["You", ...others] : others;
  const target = score(leader.result, live.raceSettings);
  return `${names.length > 0 ? listed(names) : "Nobody racing"} can still beat ${target}.`;
}
