import type { ComponentChildren } from "preact";
import type { BoardSignal, Race } from "../../model/race";
import { cardKey, Racer } from "./racer";

type Props = { race: Race; board: BoardSignal; label: string; children?: ComponentChildren };

export const LargeBoard = ({ race, board, label, children }: Props) => (
  <section class="pinned" aria-label={label}>
    <Racer key={cardKey(race, board)} race={race} board={board} glide full>
      {children}
    </Racer>
  </section>
);
