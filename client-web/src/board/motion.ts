// Animation is derived from where a disk was and where it is now. The disk is already there, so input never waits.

import { media } from "../browser/media";

/** Across in pegs and up in disk heights, from the foot of the left peg. */
export type Spot = { x: number; y: number };

export const transformTo = ({ x, y }: Spot) => `translate(${x * 100}%, ${y * -100}%)`;

export const prefersStillness = media("(prefers-reduced-motion: reduce)");

/** Up the old peg, across at the height `over`, and down the new one. */
export function glide(disk: Element, from: Spot, to: Spot, over: number, duration: number) {
  if (prefersStillness.value) return;
  const rise = Number.isInteger(from.x) && from.y < over ? [{ x: from.x, y: over }] : [];
  const path = from.x === to.x ? [from, to] : [from, ...rise, { x: to.x, y: over }, to];
  disk.animate(
    { transform: path.map(transformTo) },
    { duration: (duration * (path.length - 1)) / 3, easing: "ease-out" },
  );
}

export function shake(disk: Element) {
  if (!prefersStillness.value) disk.animate({ translate: ["0", "-6%", "6%", "-4%", "3%", "0"] }, 280);
}
