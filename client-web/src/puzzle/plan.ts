import type { Peg, Pegs } from "../generated/protocol";
import { GOAL, PEGS, sparePeg } from "./rules";

export type Transfer = { disk: number; from: Peg; to: Peg };

/**
 * The disks that are in the wrong place, largest first; the last is the best move. Each can move only once all smaller
 * ones stand on the spare peg, which makes that peg their target.
 */
export function plan(pegs: Pegs) {
  const transfers: Transfer[] = [];
  let to: Peg = GOAL;
  for (let disk = pegs.flat().length; disk > 0; disk--) {
    const from = PEGS.find((peg) => pegs[peg].includes(disk));
    if (from === undefined || from === to) continue;
    transfers.push({ disk, from, to });
    to = sparePeg(from, to);
  }
  return transfers;
}

/** The fewest moves that finish from here: for each transfer, the disk itself and then the tower of smaller ones. */
export const movesLeft = (pegs: Pegs) => plan(pegs).reduce((sum, { disk }) => sum + 2 ** (disk - 1), 0);

/** The best move, and why: the `aim` that it serves, and in a long plan the transfer that it makes way for. */
export type Hint = Transfer & { aim: Transfer; makesWayFor?: Transfer; planLength: number };

export function hintFor(pegs: Pegs): Hint | undefined {
  const transfers = plan(pegs);
  const [best, makesWayFor] = [...transfers].reverse();
  const [aim] = transfers;
  return best && aim && { ...best, aim, makesWayFor, planLength: transfers.length };
}
