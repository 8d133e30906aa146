// Animation is derived from where a disk was and where it is now. The disk is already there, so input never waits.

import { media } from "../platform/media";
import type { Geometry, Point, Spot } from "./geometry";

export const translation = ({ left, top }: Point) => `translate(${left}px, ${top}px)`;

export const prefersStillness = media("(prefers-reduced-motion: reduce)");

/** Kept here because `getAnimations` would bring the whole page's styles up to date in the middle of a tap. */
const glides = new WeakMap<Element, Animation>();

/** Up the old peg, across, and down the new one. */
export function glide(element: Element, geometry: Geometry, disk: number, from: Spot, to: Spot, duration: number) {
  if (prefersStillness.value) return;
  const { over } = geometry;
  const rise = Number.isInteger(from.x) && from.y < over ? [{ x: from.x, y: over }] : [];
  const path = from.x === to.x ? [from, to] : [from, ...rise, { x: to.x, y: over }, to];
  const transform = path.map((spot) => translation(geometry.disk(disk, spot)));
  glides.get(element)?.cancel();
  glides.set(
    element,
    element.animate({ transform }, { duration: (duration * (path.length - 1)) / 3, easing: "ease-out" }),
  );
}

/** By its margin, since its transform is what places it. */
export function shake(disk: Element) {
  if (!prefersStillness.value) disk.animate({ marginLeft: ["0", "-0.3em", "0.3em", "-0.2em", "0.15em", "0"] }, 280);
}
