import type { ReadonlySignal } from "@preact/signals";
import type { Board } from "../generated/protocol";
import "./progress.css";

/** By the distance to the goal rather than the moves made, so that a wrong move slides back. */
export const shareDone = (board?: Board, minimum?: number) =>
  board && minimum ? Math.max(0, 1 - board.left / minimum) : 0;

type Props = { board?: Board; minimum?: number; label?: ReadonlySignal<string> };

export const Progress = ({ board, minimum, label }: Props) => (
  <div class={board?.result ? "progress done" : "progress"} role="img" aria-label={label} aria-hidden={!label}>
    <i style={{ width: `${shareDone(board, minimum) * 100}%` }} />
  </div>
);
