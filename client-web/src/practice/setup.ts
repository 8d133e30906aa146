import type { Challenge, Pegs, Replay, Settings, Step } from "../generated/protocol";
import { classicStart } from "../puzzle/rules";
import { isScramble, scramble } from "../puzzle/scramble";
import { t } from "../text/catalogue";
import { plainName } from "../text/names";
import type { OwnGhost } from "./bests";
import { bestsFor, type PracticeSettings } from "./memory";

/** A stored run names its `challenge`; one's own best has none. */
export type Ghost = { name: string; moves: Step[]; assisted?: boolean; challenge?: Challenge };

/** What one run on one's own is played on, and against. */
export type Setup = { settings: Settings; start: Pegs; ghost?: Ghost; guided?: boolean };

export const freshPuzzle = ({ disks, layout }: PracticeSettings, guided?: boolean): Setup => ({
  settings: { disks, layout, rank_by: "time" },
  start: layout === "scramble" ? scramble(disks) : classicStart(disks),
  guided,
});

/** Against the best of this run's size and layout, which may since have become another. */
export function againstBest(known: OwnGhost): Setup {
  const layout = isScramble(known.start) ? "scramble" : "classic";
  const settings: Settings = { disks: known.start.flat().length, layout, rank_by: "time" };
  const { start, moves } = bestsFor(settings)?.ghost ?? known;
  return { settings, start, ghost: { name: t.names.previous_best, moves } };
}

/** Undefined unless that run was finished. */
export function againstStoredRun(
  { settings, start, standings, runs }: Replay,
  challenge: Challenge,
): Setup | undefined {
  const standing = standings.find(({ id }) => id === challenge.id);
  const moves = runs.find(({ id }) => id === challenge.id)?.moves;
  if (!standing?.result || !moves) return undefined;
  const assisted = standing.result.marks?.includes("assisted");
  return { settings, start, ghost: { name: plainName(standing), moves, assisted, challenge } };
}

/** A scramble can be learnt by heart, so only its first sight counts, and a ghost's has been seen before. */
export const setsBests = ({ settings, ghost }: Setup) => !ghost || (!ghost.challenge && settings.layout === "classic");
