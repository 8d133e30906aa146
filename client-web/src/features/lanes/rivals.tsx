import type { Race } from "../../model/race";
import { media } from "../../platform/media";
import { t } from "../../text/catalogue";
import { Scroller } from "../../ui/scroller";
import { cardKey, Racer } from "./racer";
import { useInView } from "./use-in-view";
import "./rivals.css";

const FEW = 10;

const hasRail = media("(orientation: landscape) and (min-height: 480px)");
const hasWideStrip = media("(orientation: portrait) and (min-width: 600px)");
const hasTallStrip = media("(orientation: portrait) and (min-height: 600px)");

/** The largest shape in which this many rivals fit the space beside the board. */
function shapeFor(rivals: number) {
  if (hasRail.value) return rivals <= 4 ? "cards" : rivals <= FEW ? "paired" : "lines";
  const abreast = hasWideStrip.value ? 4 : hasTallStrip.value ? 2 : 0;
  return rivals <= abreast ? "abreast" : "lines";
}

export function Rivals({ race }: { race: Race }) {
  const { layout, rank_by } = race.settings;
  const rivals = race.boards.filter((board) => board.peek().id !== race.you);
  const copyingPays = layout === "scramble" || rank_by === "moves";
  const shape = shapeFor(rivals.length);
  const [element, isInView] = useInView(rivals.length);
  return (
    <Scroller ref={element} label={t.lanes.rivals} class={`side rivals ${shape}`}>
      {rivals.map((board, index) => (
        <Racer
          key={cardKey(race, board)}
          race={race}
          board={board}
          veiled={copyingPays && race.running}
          outOfView={!isInView(index)}
          glide={rivals.length <= FEW}
        />
      ))}
      {rivals.length === 0 && race.phase === "racing" && <p class="muted">{t.lanes.noRivals}</p>}
    </Scroller>
  );
}
