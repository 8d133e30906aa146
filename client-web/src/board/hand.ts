import { signal } from "@preact/signals";
import type { Peg, Pegs } from "../generated/protocol";
import { isTowerOn, moved, topDisk } from "../puzzle/rules";
import { t } from "../text/catalogue";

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
    const disk = topDisk(pegs, from) ?? 0;
    const next = moved(pegs, from, to);
    this.lifted.value = undefined;
    if (next === "empty_peg") return this.refuseEmpty(from);
    if (next === "same_peg") return;
    if (next === "larger_on_smaller") {
      return this.report("refused", t.board.tooLarge(disk, topDisk(pegs, to) ?? 0), disk);
    }
    this.puzzle.move(from, to, at);
    if (isTowerOn(next, 1)) this.report("misplaced", t.board.misplaced, disk);
    else this.report("moved", t.board.moved(disk, to), disk);
  }

  putBack() {
    if (this.lifted.value === undefined) return;
    this.lifted.value = undefined;
    this.report("returned", t.board.returned);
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
    this.report("lifted", t.board.lifted(disk), disk);
  }

  private refuseEmpty(peg: Peg) {
    this.report("refused", t.board.emptyPeg(peg));
  }

  private report(kind: Outcome["kind"], words: string, disk?: number) {
    this.outcome.value = { kind, words, disk };
  }
}
