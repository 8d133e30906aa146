// The parts of a run, as a browser keeps them.

import type { Pegs, Step } from "../generated/protocol";
import { finite, listOf, object, oneOf, optional, type Shape, such } from "../platform/shape";
import { classicStart, PEGS, SIZES } from "../puzzle/rules";

export const duration = such(finite, (ms) => ms >= 0);

export const stepsShape = listOf(
  object<Step>({ from: oneOf(PEGS), to: oneOf(PEGS), at_ms: such(duration, Number.isInteger) }),
);

export const savedRunFields = { steps: stepsShape, clockMs: optional(duration), savedAt: optional(finite) };

const largestFirst = (disks: number[]) => `${[...disks].sort((a, b) => b - a)}`;

/** Each disk is there once, and none is on a smaller one. */
export const pegsShape = such(listOf(listOf(finite)), (pegs) => {
  const disks = pegs.flat();
  return (
    pegs.length === PEGS.length &&
    SIZES.includes(disks.length) &&
    largestFirst(disks) === `${classicStart(disks.length)[0]}` &&
    pegs.every((stack) => largestFirst(stack) === `${stack}`)
  );
}) as Shape<Pegs>;
