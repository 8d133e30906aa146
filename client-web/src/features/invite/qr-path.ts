import { encode } from "uqr";

/** The dark squares of a link's QR code, as an SVG path in a box of `size` squares a side. */
export function qrPath(link: string) {
  const { size, data } = encode(link, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return { size, path: squares.join("") };
}
