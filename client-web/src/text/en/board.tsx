import type { ComponentChildren } from "preact";
import type { Peg } from "../../generated/protocol";
import { n, PEG } from "./grammar";

export const puzzle = {
  goal: "Move the whole tower to the right peg.",
  rule: "One disk at a time, never onto a smaller one.",
  control: "Tap a peg to lift a disk, then tap where it goes.",
};

const PEG_LABELS = ["Left peg", "Middle peg", "Right peg, the goal"] as const;

export const board = {
  label: "Your board",
  peg: (peg: Peg, fromTheTop: number[]) =>
    fromTheTop.length > 0
      ? `${PEG_LABELS[peg]}: from the top, ${fromTheTop.map(n).join(", ")}`
      : `${PEG_LABELS[peg]}: empty`,
  goal: "Goal",
  cues: { back: "Put back", from: "From here", to: "To here" },
  otherWays: (pegKeys: ComponentChildren) => <>Or drag it, or press {pegKeys}.</>,
  lifted: (disk: number) => `Disk ${n(disk)} lifted.`,
  returned: "Put back.",
  moved: (disk: number, to: Peg) => `Disk ${n(disk)} to the ${PEG[to]} peg.`,
  misplaced: "Nearly! The tower belongs on the right peg.",
  tooLarge: (disk: number, below: number) => `Disk ${n(disk)} can’t go on the smaller disk ${n(below)}.`,
  emptyPeg: (peg: Peg) => `The ${PEG[peg]} peg has no disk to move.`,
};

const FROM = ["Left", "Middle", "Right"] as const;

export const keys = {
  title: "Keys",
  escape: "Esc",
  intro: (pegKeys: ComponentChildren, escapeKey: ComponentChildren) => (
    <>
      {pegKeys} tap the pegs, and {escapeKey} puts a disk back. For speed, each key below makes a whole move. Choose one
      to change it.
    </>
  ),
  move: (from: Peg, to: Peg) => `${FROM[from]} to ${PEG[to]}`,
  arrows: { ArrowLeft: "Left", ArrowRight: "Right", ArrowUp: "Up", ArrowDown: "Down" },
  press: "Press a key",
  taken: (key: string) => `${key} already has a job. Choose another key.`,
  set: (key: string) => `Set to ${key}.`,
  restore: "Restore the usual keys",
};
