import type { RunResult, Settings, Standing } from "../generated/protocol";
import type { Race } from "../model/race";
import { nowBySeconds } from "../platform/time";
import { finalTime } from "../text/numbers";
import { isolated, listed, score } from "../text/words";

/** A time is named even in a race for moves, since the fewest possible can be beaten on time alone. */
function target(name: string, result: RunResult, settings: Settings) {
  const moves = settings.rank_by === "moves" ? `${score(result, settings)} in ` : "";
  return `${isolated(name)}’s ${moves}${finalTime(result.time_ms)}`;
}

/** Who can still take first place, once someone holds it. */
export function contenders(race: Race) {
  const [leader] = race.leaders;
  if (race.phase !== "racing" || !leader?.result) return undefined;
  const people = race.boards.filter((board) => !board.peek().playback).map((board) => board.value);
  const ids = people.filter(({ can_win }) => can_win).map(({ id }) => id);
  const others = ids.filter((id) => id !== race.you).map((id) => isolated(race.name(id)));
  const names = others.length < ids.length ? ["You", ...others] : others;
  const who = names.length > 0 ? listed(names) : "Nobody racing";
  return `${who} can still beat ${target(leader.name, leader.result, race.settings)}.`;
}

/** What a racer has to aim for: first place while it is in reach, and then the best result that still is. */
export function aim(race: Race) {
  const { board, settings } = race;
  if (!board || !race.running) return undefined;
  if (board.can_win && !race.leaders[0]?.playback) return contenders(race);
  const inReach = ({ place, result }: Standing) => {
    if (!place || !result) return false;
    const spareMoves = settings.rank_by === "moves" ? result.moves - board.moves - board.left : 0;
    return spareMoves === 0 ? result.time_ms > (race.run?.clockMs(nowBySeconds) ?? 0) : spareMoves > 0;
  };
  const next = race.standings.find(inReach);
  return next?.result ? `Next to beat: ${target(next.name, next.result, settings)}.` : undefined;
}
