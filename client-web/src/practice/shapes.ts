// What practice keeps in a browser.

import type { Challenge, Pegs, Settings, Step } from "../generated/protocol";
import type { SavedRun } from "../model/run";
import { duration, pegsShape, savedRunFields, stepsShape } from "../model/shapes";
import { boolean, finite, listOf, object, oneOf, optional, string, such } from "../platform/shape";
import { afterMoves, GOAL, isTowerOn, SIZES } from "../puzzle/rules";
import type { Bests, OwnGhost } from "./bests";

const solves = (start: Pegs, moves: Step[]) => moves.length > 0 && isTowerOn(afterMoves(start, moves), GOAL);

export const puzzleFields = { disks: oneOf(SIZES), layout: oneOf(["classic", "scramble"]) };

export const ownGhostShape = such(object<OwnGhost>({ start: pegsShape, moves: stepsShape }), ({ start, moves }) =>
  solves(start, moves),
);

export const bestsShape = object<Bests>({
  timeMs: duration,
  recentMs: listOf(duration),
  ghost: optional(ownGhostShape),
});

const setupShape = object({
  settings: object<Pick<Settings, "disks" | "layout" | "rank_by">>({
    ...puzzleFields,
    rank_by: oneOf(["time", "moves"]),
  }),
  start: pegsShape,
  guided: optional(boolean),
  ghost: optional(
    object({
      name: string,
      moves: stepsShape,
      assisted: optional(boolean),
      challenge: optional(object<Challenge>({ race_id: string, id: finite })),
    }),
  ),
});

export const savedRaceShape = object({
  setup: such(
    setupShape,
    ({ settings, start, ghost }) => start.flat().length === settings.disks && (!ghost || solves(start, ghost.moves)),
  ),
  run: object<SavedRun>(savedRunFields),
  notes: object({
    hintAfter: optional(finite),
    newBest: optional(object({ fasterMs: optional(duration) })),
    replayId: optional(string),
  }),
});
