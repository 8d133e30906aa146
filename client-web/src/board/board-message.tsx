import type { ComponentChildren } from "preact";
import { PUZZLE } from "../text/words";
import type { Hand } from "./hand";
import "./board-message.css";

/** The line beside a board: what went wrong with the latest move, or else `children`. */
export function BoardMessage({ hand, children }: { hand: Hand; children?: ComponentChildren }) {
  const outcome = hand.outcome.value;
  const isWarning = outcome?.kind === "refused" || outcome?.kind === "misplaced";
  return (
    <div class="board-message">
      {isWarning ? <p class={outcome.kind}>{outcome.words}</p> : (children ?? <HowToMove />)}
    </div>
  );
}

const HowToMove = () => (
  <p class="muted">
    {PUZZLE.control}
    <span class="with-keys">
      {" "}
      Or drag it, or press <kbd>1</kbd> <kbd>2</kbd> <kbd>3</kbd>.
    </span>
  </p>
);
