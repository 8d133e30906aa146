import { signal } from "@preact/signals";
import type { Move, Pegs, Step } from "../generated/protocol";
import { Run } from "../model/run";

const startsWith = (steps: Step[], first: Step[]) =>
  first.every(({ from, to }, index) => steps[index]?.from === from && steps[index]?.to === to);

/** A run in a room. It goes ahead of the server, and is the log that repairs it. */
export class RoomRun extends Run {
  /** How many of the moves the server is known to hold. */
  readonly acknowledged = signal(0);

  constructor(
    readonly race: number,
    start: Pegs,
  ) {
    super(start);
  }

  /** Some moves await the server's acknowledgement. */
  get isAhead() {
    return this.steps.value.length > this.acknowledged.value;
  }

  /** The moves after the first `count`, as the server takes them. */
  movesAfter(count: number): Move[] {
    return this.steps.value.slice(count).map((step, index) => ({ race: this.race, n: count + index + 1, ...step }));
  }

  /** Compares notes after a join, and returns the moves that the server lacks. */
  reconcile(held: Step[], now: number): Move[] {
    const mine = this.steps.value;
    if (!startsWith(mine, held)) {
      const shownMs = this.clockMs(() => now);
      this.adopt(held, now);
      // The same run, carried further in another tab, keeps its clock.
      if (startsWith(held, mine)) this.catchUp(shownMs, now);
    }
    this.acknowledged.value = held.length;
    return this.movesAfter(held.length);
  }

  /** Forgets move `n` and all after it. */
  dropFrom(n: number) {
    this.steps.value = this.steps.value.slice(0, n - 1);
    if (n === 1) this.origin.value = undefined;
  }
}
