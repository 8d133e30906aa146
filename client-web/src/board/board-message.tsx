import type { ComponentChildren } from "preact";
import { t } from "../text/catalogue";
import type { Hand } from "./hand";
import { PegKeys } from "./key-caps";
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
    {t.puzzle.control} <span class="with-keys">{t.board.otherWays(<PegKeys />)}</span>
  </p>
);
