import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Peg, Pegs } from "../generated/protocol";
import { GOAL, PEGS, topDisk } from "../puzzle/rules";
import { diskColour } from "../ui/disk-colours";
import { type Geometry, type Point, type Shape, type Spot, useGeometry } from "./geometry";
import { glide, translation } from "./motion";
import "./tower.css";

type Props = {
  pegs: Pegs;
  disks: number;
  /** A full-size board numbers its disks, and leaves room to lift one. */
  full?: boolean;
  /** How long a disk takes from peg to peg. */
  glideMs: number;
  lifted?: Peg;
  /** Where a drag holds the lifted disk. */
  held?: Point;
};

/** A position whose disks glide, drawn to fit whatever box it is given. It takes no input. */
export function Tower({ pegs, disks, full, glideMs, lifted, held }: Props) {
  const [element, geometry] = useGeometry(disks, full);
  const stand = useMemo(() => geometry && standOf(geometry), [geometry]);
  const spots: Spot[] = [];
  for (const [x, stack] of pegs.entries()) for (const [y, disk] of stack.entries()) spots[disk - 1] = { x, y };
  const inHand = lifted === undefined ? undefined : topDisk(pegs, lifted);
  if (geometry && inHand && lifted !== undefined) {
    spots[inHand - 1] = held ? geometry.spotAt(held) : { x: lifted, y: geometry.over };
  }
  return (
    <div ref={element} class={full ? "tower full" : "tower"} aria-hidden="true">
      {stand}
      {geometry &&
        spots.map((spot, index) => (
          <Disk
            key={`${disks} ${index}`}
            geometry={geometry}
            disk={index + 1}
            lifted={index + 1 === inHand}
            glideMs={held && index + 1 === inHand ? 0 : glideMs}
            {...spot}
          />
        ))}
    </div>
  );
}

const outline = ({ width, height, radius }: Shape) => ({
  width: `${width}px`,
  height: `${height}px`,
  borderRadius: `${radius}px`,
});

const placed = (shape: Shape) => ({ ...outline(shape), margin: `${shape.top}px 0 0 ${shape.left}px` });

const standOf = (geometry: Geometry) =>
  PEGS.flatMap((peg) => [
    <i key={`pole ${peg}`} style={placed(geometry.pole(peg))} />,
    <i key={`base ${peg}`} class={peg === GOAL ? "goal" : undefined} style={placed(geometry.base(peg))} />,
  ]);

type DiskProps = Spot & { geometry: Geometry; disk: number; lifted: boolean; glideMs: number };

/** Placed by a transform alone, so that a move needs no layout. */
function Disk({ geometry, disk, x, y, lifted, glideMs }: DiskProps) {
  const element = useRef<HTMLElement>(null);
  const drawn = useRef({ x, y });
  useLayoutEffect(() => {
    const from = drawn.current;
    drawn.current = { x, y };
    const hasMoved = from.x !== x || from.y !== y;
    if (element.current && hasMoved && glideMs > 0)
      glide(element.current, geometry, disk, from, drawn.current, glideMs);
  }, [x, y]);
  const shape = geometry.disk(disk, { x, y });
  const style = {
    ...outline(shape),
    fontSize: `${geometry.row}px`,
    background: diskColour(disk),
    transform: translation(shape),
  };
  return <b ref={element} class={lifted ? "disk lifted" : "disk"} data-disk={disk} style={style} />;
}
