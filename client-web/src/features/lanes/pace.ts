// The cards of a crowd take turns, a few to a frame. A slow device then shows rivals a little later, instead of
// making the player's own tap wait behind a hundred boards.

import { batch, type ReadonlySignal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/** Each frame takes this share of the queue, so that a long one clears in a fraction of a second. */
const SHARE_PER_FRAME = 1 / 10;
const LEAST_PER_FRAME = 2;

/** Someone who pressed a key or tapped this recently is likely to do so again. */
const PLAYING_FOR_MS = 1500;
/** While they are, the crowd rests this many times as long as its last frame took. */
const REST_WHILE_PLAYING = 4;

const waiting = new Set<() => void>();
let scheduled = false;
let inputAt = -Infinity;

for (const input of ["pointerdown", "keydown"]) {
  addEventListener(input, () => (inputAt = performance.now()), { capture: true });
}

function schedule() {
  if (scheduled || waiting.size === 0) return;
  scheduled = true;
  const scheduledAt = performance.now();
  // The frame that answers an input is the player's alone.
  requestAnimationFrame(() => (inputAt > scheduledAt ? carryOn() : takeTurns()));
}

function carryOn() {
  scheduled = false;
  schedule();
}

function takeTurns() {
  const began = performance.now();
  const turns = [...waiting].slice(0, Math.max(LEAST_PER_FRAME, waiting.size * SHARE_PER_FRAME));
  batch(() => {
    for (const update of turns) if (waiting.delete(update)) update();
  });
  if (began - inputAt > PLAYING_FOR_MS) return carryOn();
  // A timer that is set during a frame fires once that frame has been drawn.
  setTimeout(() => setTimeout(carryOn, REST_WHILE_PLAYING * (performance.now() - began)));
}

/** Follows `source`: at once, in its turn, or not until the pace changes. */
export function usePaced<T>(source: ReadonlySignal<T>, pace: "at-once" | "in-turn" | "paused"): ReadonlySignal<T> {
  const shown = useSignal(source.peek());
  useLayoutEffect(() => {
    if (pace === "paused") return;
    const update = () => {
      shown.value = source.peek();
    };
    // After a pause, what it last showed may be long out of date.
    update();
    return source.subscribe((value) => {
      if (pace === "at-once") return update();
      if (value !== shown.peek()) waiting.add(update);
      schedule();
    });
  }, [source, pace]);
  return shown;
}
