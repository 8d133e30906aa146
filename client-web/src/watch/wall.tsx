import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PlayerId } from "../generated/protocol";
import { Racer } from "../race/racer";
import type { Session } from "../session/session";
import { fitGrid } from "./fit";
import "./wall.css";

/** With more boards than this, gliding disks are a blur and cost frames. */
const GLIDE_UP_TO = 12;
/** A card lower than this gives its last line to the board. */
const ROOMY_PX = 110;

type Props = { session: Session; pinned?: PlayerId; onPin?: (id: PlayerId) => void };

/** Every board, in the order of entry so that each keeps its place, and sized so that all are in view. */
export function Wall({ session, pinned, onPin }: Props) {
  const { boards, room } = session.live;
  const [element, { width, height }] = useSize();
  const { columns, rows, cardHeight } = fitGrid(boards.length, width, height);
  return (
    <section
      ref={element}
      class={cardHeight < ROOMY_PX ? "wall tight" : "wall"}
      aria-label="Boards"
      style={{ "--columns": columns, "--card-rows": rows, "--card": `${cardHeight}px` }}
    >
      {boards.map((board) => {
        const { id } = board.peek();
        return (
          <Racer
            key={`${room.race} ${id}`}
            session={session}
            board={board}
            glide={boards.length <= GLIDE_UP_TO}
            full={boards.length <= 2}
          >
            {onPin && (
              <button
                type="button"
                class="pin"
                aria-label={`Pin ${session.live.name(id)}`}
                aria-pressed={id === pinned}
                onClick={() => onPin(id)}
              />
            )}
          </Racer>
        );
      })}
    </section>
  );
}

function useSize() {
  const element = useRef<HTMLElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    const observer = new ResizeObserver(() => setSize({ width: box.clientWidth, height: box.clientHeight }));
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return [element, size] as const;
}
