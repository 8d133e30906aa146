import type { RunResult, Settings } from "../generated/protocol";

const AVERAGE_OF = 5;

/** What a device keeps for one disk count and layout. */
export type Bests = { timeMs: number; recentMs: number[] };

export const bestsKey = ({ disks, layout }: Pick<Settings, "disks" | "layout">) => `${disks} ${layout}`;

/** A hint, or a pace that no hand can reach, makes a run no measure of the player. */
export const counts = ({ marks = [] }: RunResult) => !marks.includes("assisted") && !marks.includes("machine_speed");

export const withRun = (bests: Bests | undefined, { time_ms }: RunResult): Bests => ({
  timeMs: Math.min(bests?.timeMs ?? Infinity, time_ms),
  recentMs: [...(bests?.recentMs ?? []), time_ms].slice(-AVERAGE_OF),
});

export const averageMs = ({ recentMs }: Bests) => recentMs.reduce((sum, ms) => sum + ms, 0) / recentMs.length;
