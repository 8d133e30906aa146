import { media } from "../browser/media";
import type { Session } from "../session/session";
import { Scroller } from "../ui/page";
import { Racer } from "./racer";
import "./rivals.css";

/** More rivals than this share the rail two abreast, and then as one line each. */
const RAIL = { cards: 4, pairs: 10 };
const hasRail = media("(orientation: landscape) and (height >= 480px)");

export function Rivals({ session }: { session: Session }) {
  const { layout, rank_by } = session.live.raceSettings;
  const rivals = session.live.boards.filter((board) => board.peek().id !== session.you.value);
  const copyingPays = layout === "scramble" || rank_by === "moves";
  const size = !hasRail.value || rivals.length > RAIL.pairs ? "lines" : rivals.length > RAIL.cards ? "paired" : "cards";
  return (
    <Scroller label="Rivals" class={`side rivals ${size}`}>
      {rivals.map((board) => (
        <Racer
          key={`${session.room.race} ${board.peek().id}`}
          session={session}
          board={board}
          veiled={copyingPays && session.running.value}
          glide={size === "cards"}
        />
      ))}
      {rivals.length === 0 && session.room.phase === "racing" && (
        <p class="muted">You have this race to yourself. A friend who opens the link can still enter it.</p>
      )}
    </Scroller>
  );
}
