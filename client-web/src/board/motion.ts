// Animation is derived from where a disk was and where it is now. The disk is already there, so input never waits.

import { media } from "../browser/media";

/** Across in pegs and up in disk heights, from the foot of the left peg. */
export type Spot = { x: number; y: number };

/** Draws at `spot` a disk whose place on its peg is `rest`. */
export const offset = (rest: Spot, spot: Spot) => `translate(${(spot.x - rest.x) * 100}%, ${(rest.y - spot.y) * 100}%)`;

export const prefersStillness = media("(prefers-reduced-motion: reduce)");

/** Up the old peg, across at the height `over`, and down the new one. */
export function glide(disk: Element, rest: Spot, from: Spot, to: Spot, over: number, duration: number) {
  if (prefersStillness.value) return;
  for (const earlier of disk.getAnimations()) earlier.cancel();
  const rise = Number.isInteger(from.x) && from.y < over ? [{ x: from.x, y: over }] : [];
  const path = from.x === to.x ? [from, to] : [from, ...rise, { x: to.x, y: over }, to];
  disk.animate(
    { transform: path.map((spot) => offset(rest, spot)) },
    { duration: (duration * (path.length - 1)) / 3, easing: "ease-out" },
  );
}

export function shake(disk: Element) {
  if (!prefersStillness.value) disk.animate({ translate: ["0", "-6%", "6%", "-4%", "3%", "0"] }, 280);
}
