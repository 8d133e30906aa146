import type { Peg } from "../../generated/protocol";
import type { Transfer } from "../../puzzle/plan";
import { n, PEG } from "./grammar";

const SMALLER = ["two", "three", "four", "five", "six", "seven", "eight", "nine"];

export const hints = {
  move: ({ disk, from, to }: Transfer) => `Move disk ${n(disk)} from ${PEG[from]} to ${PEG[to]}.`,
  free: ({ disk, to }: Transfer) => `Nothing is in the way of disk ${n(disk)}, so it goes to the ${PEG[to]} peg.`,
  aim: ({ disk, to }: Transfer, spare: Peg) =>
    disk === 2
      ? `Disk 2 must reach the ${PEG[to]} peg, so disk 1 goes to the ${PEG[spare]}.`
      : `Disk ${n(disk)} must reach the ${PEG[to]} peg, so the ${SMALLER[disk - 3]} smaller disks go to the ${PEG[spare]}.`,
  next: (disk: number) => `Disk ${n(disk)} is next.`,
  nearStep: (later: Transfer, first: Transfer) =>
    `For that, disk ${n(later.disk)} must reach the ${PEG[later.to]} peg, so disk ${n(first.disk)} goes to the ${PEG[first.to]} first.`,
  farStep: (later: Transfer, first: Transfer) =>
    `Follow that down to the small disks: disk ${n(later.disk)} must reach the ${PEG[later.to]} peg, so disk ${n(first.disk)} goes to the ${PEG[first.to]} first.`,
  wrongDisk: (lifted: Peg) => `That is the wrong disk. Tap the ${PEG[lifted]} peg again to put it back.`,
  taps: ({ from, to }: Transfer) => `Tap the ${PEG[from]} peg, then the ${PEG[to]}.`,
  tapsAfterSlip: ({ from, to }: Transfer) => `Oops. Tap the ${PEG[from]} peg, then the ${PEG[to]}.`,
  secondTap: ({ to }: Transfer) => `Now tap the ${PEG[to]} peg.`,
};
