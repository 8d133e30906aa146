import type { RunResult, Settings, Standing } from "../generated/protocol";
import type { Race } from "../model/race";
import { nowBySeconds } from "../platform/time";
import { t } from "../text/catalogue";
import { nameOf } from "../text/names";
import { verbatim } from "../text/verbatim";

/** A time is named even in a race for moves, since the fewest possible can be beaten on time alone. */
const target = (holder: Standing, result: RunResult, { rank_by }: Settings) => ({
  name: nameOf(holder),
  timeMs: result.time_ms,
  moves: rank_by === "moves" ? result.moves : undefined,
});

/** Who can still take first place, once someone holds it. */
export function contenders(race: Race) {
  const [leader] = race.leaders;
  if (race.phase !== "racing" || !leader?.result) return undefined;
  const people = race.boards.filter((board) => !board.peek().playback).map((board) => board.value);
  const ids = people.filter(({ can_win }) => can_win).map(({ id }) => id);
  const others = ids.filter((id) => id !== race.you).map((id) => verbatim(race.name(id)));
  const best = target(leader, leader.result, race.settings);
  return ids.length > 0 ? t.race.canBeat(others.length < ids.length, others, best) : t.race.nobodyCanBeat(best);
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
  return next?.result ? t.race.nextToBeat(target(next, next.result, settings)) : undefined;
}
