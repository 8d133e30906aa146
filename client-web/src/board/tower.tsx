import { useLayoutEffect, useRef } from "preact/hooks";
import type { Peg, Pegs } from "../generated/protocol";
import { glide, type Spot, transformTo } from "./motion";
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
  const spots: Spot[] = [];
  for (const [x, stack] of pegs.entries()) {
    for (const [y, disk] of stack.entries()) {
      spots[disk - 1] = x === lifted && y === stack.length - 1 ? (held ?? { x, y: over }) : { x, y };
    }
  }

  const element = useRef<HTMLDivElement>(null);
  const drawn = useRef(spots);
  useLayoutEffect(() => {
    const before = drawn.current;
    drawn.current = spots;
    if (!glideMs || before.length !== spots.length) return;
    for (const [index, disk] of element.current?.querySelectorAll(".disk").entries() ?? []) {
      const [from, to] = [before[index], spots[index]];
      if (from && to && to !== held && (from.x !== to.x || from.y !== to.y)) glide(disk, from, to, over, glideMs);
    }
  });

  const liftedDisk = lifted === undefined ? undefined : pegs[lifted].at(-1);
  return (
    <div
      ref={element}
      class={full ? "tower full" : "tower"}
      style={{ "--disks": disks, "--pole": pole, "--rows": full ? over + 1.1 : pole }}
      aria-hidden="true"
    >
      <i class="peg" />
      <i class="peg" />
      <i class="peg goal" />
      {spots.map((spot, index) => (
        <b
          key={index}
          class={index + 1 === liftedDisk ? "disk lifted" : "disk"}
          data-disk={index + 1}
          style={{ "--size": index, transform: transformTo(spot) }}
        />
      ))}
    </div>
  );
}
