// With no server to ask, practice works out its own results.

import { MACHINE_MOVES_PER_SECOND } from "../generated/constants";
import type { Mark, Pegs, RankBy, ReplayMove, RunResult, Standing, Step } from "../generated/protocol";
import { movesLeft } from "../puzzle/plan";
import { rate } from "../puzzle/rating";
import { afterMoves } from "../puzzle/rules";

/** For a run that is finished. */
export function resultOf(steps: Step[], minimum: number, assisted?: boolean): RunResult {
  const moves = steps.length;
  const time_ms = steps[moves - 1]?.at_ms ?? 0;
  const marks: Mark[] = [];
  if (1000 * moves > MACHINE_MOVES_PER_SECOND * time_ms) marks.push("machine_speed");
  if (assisted) marks.push("assisted");
  return { time_ms, moves, minimum, rating: rate(moves, minimum), marks };
}

export function withMovesLeft(start: Pegs, steps: Step[]): ReplayMove[] {
  let pegs = start;
  return steps.map((step) => {
    pegs = afterMoves(pegs, [step]);
    return { ...step, left: movesLeft(pegs) };
  });
}

const tier = ({ marks = [] }: RunResult) => (marks.includes("machine_speed") ? 2 : marks.includes("assisted") ? 1 : 0);

/** Best first, with places for those who finished. Equal results share a place. */
export function ranked(entries: Omit<Standing, "place">[], rankBy: RankBy): Standing[] {
  const compare = (a: RunResult | null, b: RunResult | null) => {
    if (!a || !b) return Number(!a) - Number(!b);
    const [time, moves] = [a.time_ms - b.time_ms, a.moves - b.moves];
    return tier(a) - tier(b) || (rankBy === "time" ? time || moves : moves || time);
  };
  const placeOf = (result: RunResult) => 1 + entries.filter((other) => compare(other.result, result) < 0).length;
  return entries
    .map((entry) => ({ ...entry, place: entry.result && placeOf(entry.result) }))
    .sort((a, b) => compare(a.result, b.result));
}
