import type { ComponentChildren } from "preact";
import { useSize } from "../browser/size";
import type { PlayerId } from "../generated/protocol";
import { Racer } from "../race/racer";
import type { CardLook } from "../race/racer-card";
import type { Session } from "../session/session";
import { fitGrid } from "./fit";
import "./wall.css";

/** With more boards than this, gliding disks are a blur and cost frames. */
const GLIDE_UP_TO = 12;
/** A card lower than this gives its last line to the board. */
const ROOMY_PX = 110;

/** Sizes `count` cards so that all are in view. */
export function Wall({ count, children }: { count: number; children: (look: CardLook) => ComponentChildren }) {
  const [element, { width, height }] = useSize<HTMLElement>();
  const { columns, rows, cardHeight } = fitGrid(count, width, height);
  const glide = count <= GLIDE_UP_TO;
  return (
    <section
      ref={element}
      class={cardHeight < ROOMY_PX ? "wall tight" : "wall"}
      data-crowd={!glide}
      aria-label="Boards"
      style={{ "--count": count, "--columns": columns, "--card-rows": rows, "--card": `${cardHeight}px` }}
    >
      {children({ glide, full: count <= 2 })}
    </section>
  );
}

/** Covers a card of the wall. */
export const Pin = ({ name, pinned, onClick }: { name: string; pinned: boolean; onClick: () => void }) => (
  <button type="button" class="pin" aria-label={`Pin ${name}`} aria-pressed={pinned} onClick={onClick} />
);

type LiveWallProps = { session: Session; pinned?: PlayerId; onPin?: (id: PlayerId) => void };

/** Every board of the room's race, in the order of entry so that each keeps its place. */
export function LiveWall({ session, pinned, onPin }: LiveWallProps) {
  const { boards, room, live } = session;
  return (
    <Wall count={boards.length}>
      {(look) =>
        boards.map((board) => {
          const { id } = board.peek();
          return (
            <Racer key={`${room.race} ${id}`} session={session} board={board} {...look}>
              {onPin && <Pin name={live.name(id)} pinned={id === pinned} onClick={() => onPin(id)} />}
            </Racer>
          );
        })
      }
    </Wall>
  );
}
