import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, Ref } from "preact";
import { Tower } from "../board/tower";
import type { Board } from "../generated/protocol";
import { counted, runningTime, wholeSeconds } from "../text/numbers";
import { MARKS, RATINGS } from "../text/words";
import { Progress, shareDone } from "./progress";
import "./racer.css";

const GLIDE_MS = 200;

/** How a card's container wants it drawn. */
export type CardLook = {
  /** For one of a few: each move shows at once, and its disk glides. */
  glide?: boolean;
  full?: boolean;
  children?: ComponentChildren;
};

type Props = CardLook & {
  ref?: Ref<HTMLDivElement>;
  board: Board;
  disks: number;
  minimum?: number;
  name: string;
  tag?: string;
  /** As signals, these tick without redrawing the card. */
  clock: ReadonlySignal<string>;
  detail: ReadonlySignal<string> | string;
  /** The run is over, short of the goal. */
  stopped?: boolean;
};

/** Someone's board, with their clock and progress. Its container's styles decide its shape. */
export function RacerCard({ ref, board, disks, minimum, name, tag, clock, detail, stopped, ...look }: Props) {
  return (
    // Browsers lay a contained box out by itself only if it is no grid item, hence the wrapper.
    <article>
      <div ref={ref} class="racer" data-state={board.result ? "finished" : stopped ? "out" : "racing"}>
        <p class="who">
          <bdi class="clipped">{name}</bdi> {tag && <small data-tag={tag}>{tag}</small>}
        </p>
        <span class="time numeric">{clock}</span>
        {board.pegs ? (
          <Tower pegs={board.pegs} disks={disks} glideMs={look.glide ? GLIDE_MS : undefined} full={look.full} />
        ) : (
          <p class="veil">{Math.floor(100 * shareDone(board, minimum))}%</p>
        )}
        <Progress board={board} minimum={minimum} />
        <p class="detail clipped">{detail}</p>
        {look.children}
      </div>
    </article>
  );
}

/** In a crowd, tenths would be a flicker, and would repaint every card ten times a second. */
export const cardTime = ({ glide }: CardLook) => (glide ? runningTime : wholeSeconds);

export function boardSummary({ result, moves, left }: Board) {
  if (!result) return `${counted(moves, "move")} · ${left} to go`;
  const marks = result.marks?.map((mark) => MARKS[mark].label) ?? [];
  return [...marks, RATINGS[result.rating], counted(result.moves, "move")].join(" · ");
}
