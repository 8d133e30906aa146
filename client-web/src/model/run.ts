import { batch, computed, signal } from "@preact/signals";
import type { Peg, Pegs, Step } from "../generated/protocol";
import { now } from "../platform/time";
import { afterMoves, GOAL, isTowerOn } from "../puzzle/rules";

/** A run as it is put aside. Only the calendar outlives a page, so `savedAt` is a date. Older pages kept no clock. */
export type SavedRun = { steps: Step[]; clockMs?: number; savedAt?: number };

/** The player's own moves and clock in one race. */
export class Run {
  readonly steps = signal<Step[]>([]);
  readonly pegs = computed(() => afterMoves(this.start, this.steps.value));
  readonly solved = computed(() => isTowerOn(this.pegs.value, GOAL));
  /** When the clock started, on the page's time. */
  readonly origin = signal<number>();

  constructor(readonly start: Pegs) {}

  /** Records a legal move, made at the time of its input event. */
  add(from: Peg, to: Peg, at: number): Step {
    return batch(() => {
      this.origin.value ??= at;
      const step = { from, to, at_ms: Math.max(Math.round(at - this.origin.value), this.lastMoveMs) };
      this.steps.value = [...this.steps.value, step];
      return step;
    });
  }

  clockMs(now: () => number) {
    const origin = this.origin.value;
    return origin === undefined || this.solved.value ? this.lastMoveMs : now() - origin;
  }

  save(): SavedRun {
    return { steps: this.steps.value, clockMs: this.clockMs(now), savedAt: Date.now() };
  }

  /** The clock has run on since the save. A gap below zero or above `longestGapMs` means that the date was changed. */
  restore({ steps, clockMs = 0, savedAt = Date.now() }: SavedRun, longestGapMs = Infinity) {
    const gapMs = Date.now() - savedAt;
    this.adopt(steps, now());
    this.catchUp(clockMs + (gapMs > 0 && gapMs <= longestGapMs ? gapMs : 0), now());
  }

  /** Takes another reading of the clock, if that is the larger. */
  catchUp(runningMs: number, now: number) {
    if (this.origin.value !== undefined) this.origin.value = Math.min(this.origin.value, now - runningMs);
  }

  protected adopt(steps: Step[], now: number) {
    this.steps.value = steps;
    this.origin.value = steps.length > 0 ? now - this.lastMoveMs : undefined;
  }

  private get lastMoveMs() {
    const steps = this.steps.value;
    return steps[steps.length - 1]?.at_ms ?? 0;
  }
}
