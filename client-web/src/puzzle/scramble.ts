import { SCRAMBLE_LEAST_PERCENT } from "../generated/constants";
import type { Pegs } from "../generated/protocol";
import { movesLeft } from "./plan";

export const isScramble = (pegs: Pegs) =>
  pegs.filter((stack) => stack.length > 0).length >= 2 &&
  100 * movesLeft(pegs) >= SCRAMBLE_LEAST_PERCENT * (2 ** pegs.flat().length - 1);

/** About four positions in ten qualify, so this ends after a few draws. */
export function scramble(disks: number) {
  for (;;) {
    const pegs: Pegs = [[], [], []];
    for (let disk = disks; disk > 0; disk--) pegs[Math.floor(Math.random() * 3)]?.push(disk);
    if (isScramble(pegs)) return pegs;
  }
}
