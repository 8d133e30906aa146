import { signal } from "@preact/signals";
import type { Peg, Pegs } from "../generated/protocol";
import { isTowerOn, moved, topDisk } from "../puzzle/rules";
import { PEG_NAMES } from "../text/words";

/** What a hand plays on: a race, practice, or the lobby's warm-up. */
export type Puzzle = {
  pegs(): Pegs;
  playable(): boolean;
  /** Called with legal moves only; `at` is the time of the input event. */
  move(from: Peg, to: Peg, at: number): void;
};

/** What the latest input came to, in words. */
type Outcome = { kind: "lifted" | "returned" | "moved" | "misplaced" | "refused"; disk?: number; words: string };

/** The one path that taps, drags and keys all take. It never waits for an animation or for the server. */
export class Hand {
  readonly lifted = signal<Peg>();
  readonly outcome = signal<Outcome>();

  constructor(readonly puzzle: Puzzle) {}

  tap(peg: Peg, at: number) {
    const from = this.lifted.value;
    if (from === undefined) this.lift(peg);
    else if (from === peg) this.putBack();
    else this.move(from, peg, at);
  }

  move(from: Peg, to: Peg, at: number) {
    if (!this.puzzle.playable()) return;
    const pegs = this.puzzle.pegs();
    const disk = topDisk(pegs, from);
    const next = moved(pegs, from, to);
    this.lifted.value = undefined;
    if (next === "empty_peg") return this.refuseEmpty(from);
    if (next === "same_peg") return;
    if (next === "larger_on_smaller") {
      return this.report("refused", `Disk ${disk} can’t go on the smaller disk ${topDisk(pegs, to)}.`, disk);
    }
    this.puzzle.move(from, to, at);
    if (isTowerOn(next, 1)) this.report("misplaced", "Nearly! The tower belongs on the right peg.", disk);
    else this.report("moved", `Disk ${disk} to the ${PEG_NAMES[to]} peg.`, disk);
  }

  putBack() {
    if (this.lifted.value === undefined) return;
    this.lifted.value = undefined;
    this.report("returned", "Put back.");
  }

  /** Makes room for other words, such as a hint. */
  dismissOutcome() {
    this.outcome.value = undefined;
  }

  private lift(peg: Peg) {
    if (!this.puzzle.playable()) return;
    const disk = topDisk(this.puzzle.pegs(), peg);
    if (disk === undefined) return this.refuseEmpty(peg);
    this.lifted.value = peg;
    this.report("lifted", `Disk ${disk} lifted.`, disk);
  }

  private refuseEmpty(peg: Peg) {
    this.report("refused", `The ${PEG_NAMES[peg]} peg has no disk to move.`);
  }

  private report(kind: Outcome["kind"], words: string, disk?: number) {
    this.outcome.value = { kind, words, disk };
  }
}
