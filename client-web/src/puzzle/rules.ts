// This folder repeats the server's rules, so that a tap moves a disk at once and practice needs no network.

import { FEWEST_DISKS, MOST_DISKS } from "../generated/constants";
import type { Peg, Pegs, Reason } from "../generated/protocol";

type Illegal = Extract<Reason, "empty_peg" | "same_peg" | "larger_on_smaller">;

export const PEGS = [0, 1, 2] as const;
export const GOAL = 2;
/** Every disk count that can be played. */
export const SIZES = Array.from({ length: MOST_DISKS - FEWEST_DISKS + 1 }, (_, index) => FEWEST_DISKS + index);

export const topDisk = (pegs: Pegs, peg: Peg) => pegs[peg][pegs[peg].length - 1];

export const sparePeg = (one: Peg, other: Peg) => (3 - one - other) as Peg;

export const classicStart = (disks: number): Pegs => [Array.from({ length: disks }, (_, i) => disks - i), [], []];

export const isTowerOn = (pegs: Pegs, peg: Peg) => PEGS.every((other) => (other === peg) === pegs[other].length > 0);

/** The position after the move, or why there is none. */
export function moved(pegs: Pegs, from: Peg, to: Peg): Pegs | Illegal {
  const disk = topDisk(pegs, from);
  if (from === to) return "same_peg";
  if (disk === undefined) return "empty_peg";
  if (disk > (topDisk(pegs, to) ?? Infinity)) return "larger_on_smaller";
  const next: Pegs = [...pegs];
  next[from] = pegs[from].slice(0, -1);
  next[to] = [...pegs[to], disk];
  return next;
}

/** The position after the moves; an illegal one changes nothing. */
export const afterMoves = (start: Pegs, moves: { from: Peg; to: Peg }[]) =>
  moves.reduce((pegs, { from, to }) => {
    const next = moved(pegs, from, to);
    return typeof next === "string" ? pegs : next;
  }, start);
