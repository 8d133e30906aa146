import { type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { nowBySeconds, nowByTenths } from "../browser/time";
import type { LiveBoard } from "../session/live-room";

/**
 * Leaves the frames to the player's own board. The cards of a crowd take their moves on the tick that their clocks
 * share, so that all are painted together, and a card that is scrolled out of view updates once a second.
 */
export function usePace(board: ReadonlySignal<LiveBoard>, atOnce?: boolean) {
  const element = useRef<HTMLElement>(null);
  const outOfView = useSignal(false);
  useLayoutEffect(() => {
    element.current?.addEventListener("contentvisibilityautostatechange", (event) => {
      outOfView.value = (event as ContentVisibilityAutoStateChangeEvent).skipped;
    });
  }, []);
  const now = () => (outOfView.value ? nowBySeconds() : nowByTenths());
  const paced = useComputed(() => {
    if (atOnce) return board.value;
    now();
    return board.peek();
  });
  return { element, now, paced };
}
