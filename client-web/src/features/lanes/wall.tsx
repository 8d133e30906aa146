import type { PlayerId } from "../../generated/protocol";
import type { Race } from "../../model/race";
import { useSize } from "../../platform/size";
import { t } from "../../text/catalogue";
import { fitGrid } from "./fit";
import { cardKey, Racer } from "./racer";
import "./wall.css";

/** With more boards than this, gliding disks are a blur and cost frames. */
const GLIDE_UP_TO = 12;
/** A card lower than this gives its last line to the board. */
const ROOMY_PX = 110;

export const isCrowd = (race: Race) => race.boards.length > GLIDE_UP_TO;

type Props = { race: Race; pinned?: PlayerId; onPin?: (id: PlayerId) => void };

/** Every board of a race, sized so that all are in view. */
export function Wall({ race, pinned, onPin }: Props) {
  const { boards } = race;
  const count = boards.length;
  const [element, { width, height }] = useSize<HTMLElement>();
  const { columns, rows, cardHeight } = fitGrid(count, width, height);
  const glide = !isCrowd(race);
  return (
    <section
      ref={element}
      class={cardHeight < ROOMY_PX ? "wall tight" : "wall"}
      data-few={count <= 3}
      aria-label={t.lanes.boards}
      style={{ "--count": count, "--columns": columns, "--card-rows": rows, "--card": `${cardHeight}px` }}
    >
      {boards.map((board) => {
        const { id } = board.peek();
        return (
          <Racer key={cardKey(race, board)} race={race} board={board} glide={glide} full={count <= 2}>
            {onPin && <Pin name={race.name(id)} pinned={id === pinned} onClick={() => onPin(id)} />}
          </Racer>
        );
      })}
    </section>
  );
}

/** Covers a card of the wall. */
const Pin = ({ name, pinned, onClick }: { name: string; pinned: boolean; onClick: () => void }) => (
  <button type="button" class="pin" aria-label={t.lanes.pin(name)} aria-pressed={pinned} onClick={onClick} />
);
