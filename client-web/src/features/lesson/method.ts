import type { Peg, Pegs } from "../../generated/protocol";
import { afterMoves, classicStart, isTowerOn, moved, topDisk } from "../../puzzle/rules";

export type MethodStep = { disk: number; from: Peg; to: Peg; pegs: Pegs };

/** The pegs that the smallest disk visits, in order, again and again. */
const roundOf = (disks: number): [Peg, Peg, Peg] => (disks % 2 === 1 ? [0, 2, 1] : [0, 1, 2]);

/** The method exactly as the lesson words it, with the position after each move. */
export function methodSteps(disks: number): MethodStep[] {
  const steps: MethodStep[] = [];
  let [smallest, next, third] = roundOf(disks);
  let pegs = classicStart(disks);
  const move = (from: Peg, to: Peg) => {
    const disk = topDisk(pegs, from) ?? 0;
    pegs = afterMoves(pegs, [{ from, to }]);
    steps.push({ disk, from, to, pegs });
  };
  for (;;) {
    move(smallest, next);
    [smallest, next, third] = [next, third, smallest];
    if (isTowerOn(pegs, smallest)) return steps;
    if (typeof moved(pegs, next, third) === "string") move(third, next);
    else move(next, third);
  }
}
