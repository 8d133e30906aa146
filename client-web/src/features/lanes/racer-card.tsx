import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Sketch } from "../../board/sketch";
import { Tower } from "../../board/tower";
import type { Board } from "../../generated/protocol";
import { percent } from "../../text/numbers";
import { Progress, shareDone } from "../../widgets/progress";
import "./racer.css";

const GLIDE_MS = 200;

/** How a card's container wants it drawn. */
export type CardLook = {
  /** For one of a few: each move shows at once, and its disk glides. */
  glide?: boolean;
  full?: boolean;
  /** Scrolled away: only the name is there, for a screen reader or a search to find. */
  outOfView?: boolean;
  children?: ComponentChildren;
};

/** A word beside the name, and the colour that it takes. */
export type Tag = { words: string; tone?: "first" | "warning" };

type Props = CardLook & {
  disks: number;
  minimum?: number;
  name: string;
  tag?: string;
  tone?: Tag["tone"];
  /** As signals, these change without redrawing the whole card. */
  board: ReadonlySignal<Board>;
  clock: ReadonlySignal<string>;
  detail: ReadonlySignal<string>;
  /** No more moves will come. */
  stopped?: boolean;
  /** Shows the progress but not the pegs. */
  veiled?: boolean;
};

/** Someone's board, with their clock and progress. Its container's styles decide its shape. */
export function RacerCard({ name, tag, tone, clock, stopped, outOfView, children, ...position }: Props) {
  const finished = useComputed(() => !!position.board.value.result).value;
  return (
    // Browsers lay a contained box out by itself only if it is no grid item, hence the wrapper.
    <article>
      <div class={outOfView ? undefined : "racer"} data-state={finished ? "finished" : stopped ? "out" : "racing"}>
        <p class={tag ? "who tagged" : "who"}>
          <bdi class="clipped" translate={false}>
            {name}
          </bdi>{" "}
          {tag && !outOfView && <small data-tone={tone}>{tag}</small>}
        </p>
        {!outOfView && (
          <>
            <span class="time numeric">{clock}</span>
            <Position {...position} />
            {/* A small card has no room for this line, so screen readers hear it from the progress bar. */}
            <p class="detail clipped" aria-hidden="true">
              {position.detail}
            </p>
            {children}
          </>
        )}
      </div>
    </article>
  );
}

function Position({
  board: { value: board },
  disks,
  minimum,
  detail,
  veiled,
  glide,
  full,
}: Omit<Props, "name" | "clock">) {
  const drawing = () => {
    if (!board.pegs || veiled) return <p class="veil">{percent(Math.floor(100 * shareDone(board, minimum)) / 100)}</p>;
    if (glide) return <Tower pegs={board.pegs} disks={disks} glideMs={GLIDE_MS} full={full} />;
    return <Sketch pegs={board.pegs} disks={disks} />;
  };
  return (
    <>
      {drawing()}
      <Progress board={board} minimum={minimum} label={detail} />
    </>
  );
}
