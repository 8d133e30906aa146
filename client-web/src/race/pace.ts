// The cards of a crowd take turns, a few to a frame. A slow device then shows rivals a little later, instead of
// making the player's own tap wait behind a hundred boards.

import { batch, type ReadonlySignal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Each frame takes this share of the queue, so that a long one clears in a fraction of a second. */
const SHARE_PER_FRAME = 1 / 10;
const LEAST_PER_FRAME = 2;

const waiting = new Set<() => void>();
let scheduled = false;

function schedule() {
  if (scheduled || waiting.size === 0) return;
  scheduled = true;
  requestAnimationFrame(takeTurns);
}

function takeTurns() {
  const turns = [...waiting].slice(0, Math.max(LEAST_PER_FRAME, waiting.size * SHARE_PER_FRAME));
  batch(() => {
    for (const update of turns) if (waiting.delete(update)) update();
  });
  scheduled = false;
  schedule();
}

/** Follows `source`: at once, in its turn, or not until the pace changes. */
export function usePaced<T>(source: ReadonlySignal<T>, pace: "at-once" | "in-turn" | "paused"): ReadonlySignal<T> {
  const shown = useSignal(source.peek());
  useLayoutEffect(() => {
    if (pace === "paused") return;
    const update = () => {
      shown.value = source.peek();
    };
    return source.subscribe((value) => {
      if (pace === "at-once") return update();
      if (value !== shown.peek()) waiting.add(update);
      schedule();
    });
  }, [source, pace]);
  return shown;
}

/** Whether the browser is skipping an element with `content-visibility: auto`, because it is scrolled far away. */
export function useOutOfView() {
  const element = useRef<HTMLDivElement>(null);
  const outOfView = useSignal(false);
  useLayoutEffect(() => {
    element.current?.addEventListener("contentvisibilityautostatechange", (event) => {
      outOfView.value = (event as ContentVisibilityAutoStateChangeEvent).skipped;
    });
  }, []);
  return [element, outOfView.value] as const;
}
