import type { Pegs, RunResult, Step } from "../generated/protocol";

const AVERAGE_OF = 5;
/** Keeps the ghosts of every size well within what a browser stores. */
const MOST_GHOST_MOVES = 3500;

export type OwnGhost = { start: Pegs; moves: Step[] };

/** What a device keeps for one disk count and layout. */
export type Bests = { timeMs: number; recentMs: number[]; ghost?: OwnGhost };

/** A hint, or a pace that no hand can reach, makes a run no measure of the player. */
export const counts = ({ marks = [] }: RunResult) => !marks.includes("assisted") && !marks.includes("machine_speed");

export function withRun(bests: Bests | undefined, { time_ms }: RunResult, run: OwnGhost): Bests {
  const ghost = run.moves.length <= MOST_GHOST_MOVES ? run : undefined;
  const best = bests && bests.timeMs <= time_ms ? bests : { timeMs: time_ms, ghost };
  return { ...best, recentMs: [...(bests?.recentMs ?? []), time_ms].slice(-AVERAGE_OF) };
}

export const averageMs = ({ recentMs }: Bests) => recentMs.reduce((sum, ms) => sum + ms, 0) / recentMs.length;
