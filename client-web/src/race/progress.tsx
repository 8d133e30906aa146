import type { Board } from "../generated/protocol";
import "./progress.css";

/** By the distance to the goal rather than the moves made, so that a wrong move slides back. */
export const shareDone = (board?: Board, minimum?: number) =>
  board && minimum ? Math.max(0, 1 - board.left / minimum) : 0;

export const Progress = ({ board, minimum }: { board?: Board; minimum?: number }) => (
  <div class={board?.result ? "progress done" : "progress"}>
    <i style={{ width: `${shareDone(board, minimum) * 100}%` }} />
  </div>
);
