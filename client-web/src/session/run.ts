import { computed, signal } from "@preact/signals";
import { afterMoves, GOAL, isTowerOn } from "../board/rules";
import type { Move, Peg, Pegs, Step } from "../generated/protocol";

/** The player's own moves and clock in one race. It runs ahead of the server, and is the log that repairs it. */
export class Run {
  readonly steps = signal<Step[]>([]);
  readonly pegs = computed(() => afterMoves(this.start, this.steps.value));
  readonly solved = computed(() => isTowerOn(this.pegs.value, GOAL));
  /** How many of the moves the server is known to hold. */
  readonly acknowledged = signal(0);
  /** When the clock started, on this page's monotonic time. */
  readonly origin = signal<number>();

  constructor(
    readonly race: number,
    readonly start: Pegs,
    steps: Step[],
    now: number,
  ) {
    this.adopt(steps, now);
  }

  /** Some moves await the server's acknowledgement. */
  get isAhead() {
    return this.steps.value.length > this.acknowledged.value;
  }

  /** Records a legal move, made at the time of its input event. */
  add(from: Peg, to: Peg, at: number): Move {
    this.origin.value ??= at;
    const step = { from, to, at_ms: Math.max(Math.round(at - this.origin.value), this.lastMoveMs) };
    this.steps.value = [...this.steps.value, step];
    return { race: this.race, n: this.steps.value.length, ...step };
  }

  /** Compares notes after a join, and returns the moves that the server lacks. */
  reconcile(held: Step[], now: number): Move[] {
    const mine = this.steps.value;
    const isPrefix = held.every(({ from, to }, i) => mine[i]?.from === from && mine[i]?.to === to);
    if (!isPrefix) this.adopt(held, now);
    this.acknowledged.value = held.length;
    return this.steps.value.map((step, i) => ({ race: this.race, n: i + 1, ...step })).slice(held.length);
  }

  /** Forgets move `n` and all after it. */
  dropFrom(n: number) {
    this.steps.value = this.steps.value.slice(0, n - 1);
    if (n === 1) this.origin.value = undefined;
  }

  /** The page's time stands still through a reload or a sleep, so a larger reading from the server wins. */
  catchUp(runningMs: number, now: number) {
    if (this.origin.value !== undefined) this.origin.value = Math.min(this.origin.value, now - runningMs);
  }

  clockMs(now: () => number) {
    const origin = this.origin.value;
    return origin === undefined || this.solved.value ? this.lastMoveMs : now() - origin;
  }

  private get lastMoveMs() {
    return this.steps.value.at(-1)?.at_ms ?? 0;
  }

  private adopt(steps: Step[], now: number) {
    this.steps.value = steps;
    this.origin.value = steps.length > 0 ? now - this.lastMoveMs : undefined;
  }
}
