import { useLayoutEffect, useRef } from "preact/hooks";
import type { Pegs } from "../generated/protocol";
import { GOAL, PEGS } from "../puzzle/rules";
import { diskColour } from "../ui/disk-colours";
import { pegColours } from "./colours";
import { type Geometry, type Shape, useGeometry } from "./geometry";
import "./tower.css";

/** A tower for a crowd, whose disks jump. On a canvas, a move costs the page no style, layout or paint. */
export function Sketch({ pegs, disks }: { pegs: Pegs; disks: number }) {
  const [element, geometry] = useGeometry(disks);
  const canvas = useRef<HTMLCanvasElement>(null);
  const colours = pegColours.value;
  useLayoutEffect(() => {
    // The hint keeps the pixels in main memory, where a reset of the graphics card cannot wipe them.
    const context = canvas.current?.getContext("2d", { willReadFrequently: true });
    if (context && geometry) draw(context, geometry, pegs, colours);
  }, [geometry, pegs, colours]);
  return (
    <div ref={element} class="tower" aria-hidden="true">
      {geometry && <canvas ref={canvas} {...pixelForPixel(geometry)} />}
    </div>
  );
}

function pixelForPixel({ size, ratio }: Geometry) {
  const [width, height] = [Math.floor(size.width * ratio), Math.floor(size.height * ratio)];
  return { width, height, style: `width:${width / ratio}px;height:${height / ratio}px` };
}

function draw(context: CanvasRenderingContext2D, geometry: Geometry, pegs: Pegs, colours: typeof pegColours.value) {
  const fill = ({ left, top, width, height, radius }: Shape, colour: string) => {
    context.fillStyle = colour;
    context.beginPath();
    // Safari 15 has no roundRect.
    const [right, bottom, corner] = [left + width, top + height, Math.min(radius, width / 2, height / 2)];
    context.moveTo(left + corner, top);
    context.arcTo(right, top, right, bottom, corner);
    context.arcTo(right, bottom, left, bottom, corner);
    context.arcTo(left, bottom, left, top, corner);
    context.arcTo(left, top, right, top, corner);
    context.fill();
  };
  context.setTransform(geometry.ratio, 0, 0, geometry.ratio, 0, 0);
  context.clearRect(0, 0, geometry.size.width, geometry.size.height);
  for (const x of PEGS) {
    fill(geometry.pole(x), colours.plain);
    fill(geometry.base(x), x === GOAL ? colours.goal : colours.plain);
    for (const [y, disk] of pegs[x].entries()) fill(geometry.disk(disk, { x, y }), diskColour(disk));
  }
}
