import type { Peg } from "../generated/protocol";
import type { Hint, Transfer } from "../puzzle/plan";
import { sparePeg } from "../puzzle/rules";
import { PEG_NAMES } from "./words";

const COUNTS = ["two", "three", "four", "five", "six", "seven", "eight", "nine"];

/** The aim, then the nearest step towards it. */
export function hintReason({ disk, to, aim, makesWayFor, planLength }: Hint) {
  const peg = PEG_NAMES[to];
  if (!makesWayFor) return `Nothing is in the way of disk ${disk}, so it goes to the ${peg} peg.`;
  if (planLength === 2) return disk + 1 === aim.disk ? clearing(aim) : `${clearing(aim)} Disk ${disk} is next.`;
  const [next, nextPeg] = [makesWayFor.disk, PEG_NAMES[makesWayFor.to]];
  const step =
    planLength === 3
      ? `For that, disk ${next} must reach the ${nextPeg} peg, so disk ${disk} goes to the ${peg} first.`
      : `Follow that down to the small disks: disk ${next} must reach the ${nextPeg} peg, so disk ${disk} goes to the ${peg} first.`;
  return `${clearing(aim)} ${step}`;
}

function clearing({ disk, from, to }: Transfer) {
  const [peg, spare] = [PEG_NAMES[to], PEG_NAMES[sparePeg(from, to)]];
  return disk === 2
    ? `Disk 2 must reach the ${peg} peg, so disk 1 goes to the ${spare}.`
    : `Disk ${disk} must reach the ${peg} peg, so the ${COUNTS[disk - 3]} smaller disks go to the ${spare}.`;
}

export const hintMove = ({ disk, from, to }: Transfer) =>
  `Move disk ${disk} from ${PEG_NAMES[from]} to ${PEG_NAMES[to]}.`;

export const putItBack = (lifted: Peg) =>
  `That is the wrong disk. Tap the ${PEG_NAMES[lifted]} peg again to put it back.`;
