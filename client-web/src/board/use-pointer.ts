import { useSignal } from "@preact/signals";
import type { TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";
import type { Peg } from "../generated/protocol";
import { timeOf } from "../platform/time";
import type { Point } from "./geometry";
import type { Hand } from "./hand";

/** A finger wobbles this far in an ordinary tap. */
const DRAG_AFTER_PX = 10;
/** A click this soon after a pointer was released is that same press. */
const SAME_PRESS_MS = 100;

type BoardEvent = TargetedPointerEvent<HTMLElement>;
type Drag = { pointerId: number; pointerType: string; x: number; y: number; strayed: boolean };

/** Turns presses into taps. A press acts at once, and a drag is a second tap where it is released. */
export function usePointer(hand: Hand) {
  const held = useSignal<Point>();
  const drag = useRef<Drag | undefined>(undefined);
  const releasedAt = useRef(-Infinity);

  const dragOf = (event: BoardEvent) =>
    drag.current?.pointerId === event.pointerId && hand.lifted.value !== undefined ? drag.current : undefined;

  /** A palm, say. Before a drag has begun, a second touch is the other thumb's tap. */
  const intrudes = (event: BoardEvent) =>
    held.value && (!event.isPrimary || event.pointerType !== drag.current?.pointerType);

  const endDrag = () => {
    drag.current = undefined;
    held.value = undefined;
  };

  const release = (event: BoardEvent) => {
    if (drag.current?.pointerId === event.pointerId) endDrag();
  };

  const handlers = {
    onPointerDown(event: BoardEvent) {
      if (event.button !== 0 || intrudes(event)) return;
      endDrag();
      hand.tap(pegUnder(event), timeOf(event));
      const { pointerId, pointerType } = event;
      drag.current = { pointerId, pointerType, x: event.clientX, y: event.clientY, strayed: false };
      // The column takes the pointer, since it would blink if its hover passed to the whole board.
      if (event.target instanceof Element) event.target.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: BoardEvent) {
      const current = dragOf(event);
      if (!current) return;
      if (!held.value && Math.hypot(event.clientX - current.x, event.clientY - current.y) < DRAG_AFTER_PX) return;
      current.strayed ||= pegUnder(event) !== hand.lifted.value;
      held.value = pointInTower(event);
    },
    onPointerUp(event: BoardEvent) {
      releasedAt.current = timeOf(event);
      // A drag that never left its peg was a sloppy tap, and leaves the disk lifted.
      if (dragOf(event)?.strayed) hand.tap(pegUnder(event), timeOf(event));
      release(event);
    },
    onPointerCancel: release,
    // The browser would look for text to select and move the focus, all before the frame that shows the tap.
    onMouseDown: (event: Event) => event.preventDefault(),
    onContextMenu: (event: Event) => event.preventDefault(),
  };

  /** Enter, Space and screen readers click without a pointer. */
  const click = (peg: Peg, event: MouseEvent) => {
    if (event.detail === 0 && timeOf(event) - releasedAt.current > SAME_PRESS_MS) hand.tap(peg, timeOf(event));
  };

  return { held, handlers, click };
}

function pegUnder({ currentTarget, clientX }: BoardEvent): Peg {
  const { left, width } = currentTarget.getBoundingClientRect();
  const across = (3 * (clientX - left)) / width;
  return across < 1 ? 0 : across < 2 ? 1 : 2;
}

function pointInTower({ currentTarget, clientX, clientY }: BoardEvent): Point | undefined {
  const tower = currentTarget.querySelector(".tower")?.getBoundingClientRect();
  return tower && { left: clientX - tower.left, top: clientY - tower.top };
}
