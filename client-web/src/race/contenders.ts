import { nowBySeconds } from "../browser/time";
import type { RunResult, Settings, Standing } from "../generated/protocol";
import type { Session } from "../session/session";
import { finalTime } from "../text/numbers";
import { isolated, listed, score } from "../text/words";

/** A time is named even in a race for moves, since the fewest possible can be beaten on time alone. */
function target(name: string, result: RunResult, settings: Settings) {
  const moves = settings.rank_by === "moves" ? `${score(result, settings)} in ` : "";
  return `${isolated(name)}’s ${moves}${finalTime(result.time_ms)}`;
}

/** Who can still take first place, once someone holds it. */
export function contenders({ live, room, you }: Session) {
  const leader = live.leaders[0];
  if (room.phase !== "racing" || !leader?.result) return undefined;
  const ids = live.boards.filter((board) => board.value.can_win).map((board) => board.value.id);
  const others = ids.filter((id) => id !== you.value).map((id) => isolated(live.name(id)));
  const names = others.length < ids.length ? ["You", ...others] : others;
  const who = names.length > 0 ? listed(names) : "Nobody racing";
  return `${who} can still beat ${target(leader.name, leader.result, live.raceSettings)}.`;
}

/** What a racer has to aim for: first place while it is in reach, and then the best result that still is. */
export function aim(session: Session) {
  const { live, room } = session;
  const board = session.board.value;
  if (!board || !session.running.value) return undefined;
  if (board.can_win && !live.leaders[0]?.playback) return contenders(session);
  const inReach = ({ place, result }: Standing) => {
    if (!place || !result) return false;
    const spareMoves = live.raceSettings.rank_by === "moves" ? result.moves - board.moves - board.left : 0;
    return spareMoves === 0 ? result.time_ms > (session.run.value?.clockMs(nowBySeconds) ?? 0) : spareMoves > 0;
  };
  const next = room.standings.find(inReach);
  return next?.result ? `Next to beat: ${target(next.name, next.result, live.raceSettings)}.` : undefined;
}
