import { useLayoutEffect, useRef } from "preact/hooks";
import type { Peg, Pegs } from "../generated/protocol";
import { glide, offset, type Spot } from "./motion";
import { GOAL, PEGS } from "./rules";
import "./tower.css";

type Props = {
  pegs: Pegs;
  disks: number;
  /** A full-size board numbers its disks, and leaves room to lift one. */
  full?: boolean;
  /** How long a disk takes from peg to peg; without it, disks jump. */
  glideMs?: number;
  lifted?: Peg;
  /** Where a drag holds the lifted disk. */
  held?: Spot;
};

/** A position, drawn to fit whatever box it is given. It takes no input. */
export function Tower({ pegs, disks, full, glideMs, lifted, held }: Props) {
  const pole = (full ? Math.max(disks, 4) : disks) + 0.5;
  const over = full ? pole + 0.25 : pole - 0.5;
  const places: { rest: Spot; shown: Spot }[] = [];
  for (const [x, stack] of pegs.entries()) {
    for (const [y, disk] of stack.entries()) {
      const rest = { x, y };
      places[disk - 1] = { rest, shown: x === lifted && y === stack.length - 1 ? (held ?? { x, y: over }) : rest };
    }
  }

  const element = useRef<HTMLDivElement>(null);
  const drawn = useRef(places);
  useLayoutEffect(() => {
    const before = drawn.current;
    drawn.current = places;
    if (!glideMs || before.length !== places.length) return;
    for (const [index, { rest, shown }] of places.entries()) {
      const from = before[index]?.shown ?? shown;
      if (shown === held || (from.x === shown.x && from.y === shown.y)) continue;
      const disk = element.current?.querySelector(`[data-disk="${index + 1}"]`);
      if (disk) glide(disk, rest, from, shown, over, glideMs);
    }
  });

  return (
    <div
      ref={element}
      class={full ? "tower full" : "tower"}
      style={{ "--disks": disks, "--pole": pole, "--rows": full ? over + 1.1 : pole }}
      aria-hidden="true"
    >
      {PEGS.map((peg) => (
        <i key={peg} class={peg === GOAL ? "peg goal" : "peg"} style={{ gridColumn: peg + 1 }} />
      ))}
      {places.map(({ rest, shown }, index) => (
        <b
          key={index}
          class={shown === rest ? "disk" : "disk lifted"}
          data-disk={index + 1}
          style={{
            gridColumn: rest.x + 1,
            "--level": rest.y,
            "--size": index,
            transform: shown === rest ? undefined : offset(rest, shown),
          }}
        />
      ))}
    </div>
  );
}
