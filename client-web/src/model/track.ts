import type { Board, Pegs, PlaybackMove, PlayerId, RunResult } from "../generated/protocol";
import { afterMoves } from "../puzzle/rules";

/** Just before a first move, which is at 0. */
export const BEFORE_THE_START = -1;

type Recording = { id: PlayerId; moves: PlaybackMove[]; start: Pegs; minimum: number; result?: RunResult | null };

/** A recorded run, which can be looked at as of any moment: a ghost's, a pacer's, or one in a replay. */
export class Track {
  /** Grows as far as it is asked for. A progress-only recording has no pegs. */
  private readonly positions: (Pegs | undefined)[];

  constructor(private readonly recording: Recording) {
    this.positions = [
      recording.moves[0]?.from === undefined && recording.moves.length > 0 ? undefined : recording.start,
    ];
  }

  get length() {
    return this.recording.moves.length;
  }

  /** The run's clock at move `n`. */
  msAt(n: number) {
    return this.recording.moves[n - 1]?.at_ms ?? BEFORE_THE_START;
  }

  /** How many moves were made by this time on the run's clock. */
  madeBy(ms: number) {
    let [low, high] = [0, this.length];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.msAt(middle) <= ms) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  boardAfter(n: number): Board {
    const { id, moves, minimum, result } = this.recording;
    for (const { from, to } of moves.slice(this.positions.length - 1, n)) {
      const pegs = this.positions[this.positions.length - 1];
      this.positions.push(
        pegs && from !== undefined && to !== undefined ? afterMoves(pegs, [{ from, to }]) : undefined,
      );
    }
    return {
      id,
      pegs: this.positions[n],
      moves: n,
      left: moves[n - 1]?.left ?? minimum,
      clock_ms: n > 0 ? this.msAt(n) : null,
      result: (n === this.length && result) || undefined,
    };
  }
}
