import type { ComponentChildren } from "preact";
import { BoardMessage } from "../../board/board-message";
import type { Hand } from "../../board/hand";
import { PlayBoard } from "../../board/play-board";
import type { Race } from "../../model/race";
import type { Transfer } from "../../puzzle/plan";
import { Countdown } from "../../widgets/countdown";
import { Dashboard } from "./dashboard";
import { Finish } from "./finish";
import { FirstSteps } from "./first-steps";
import "./own-race.css";

type Props = {
  race: Race;
  hand: Hand;
  hint?: Transfer;
  /** The line beside the board, instead of how to move. */
  message?: ComponentChildren;
  /** Added to the result. */
  children?: ComponentChildren;
};

/** The player's own dashboard, board and result. The page's layout has room beside them for one `side` box. */
export const OwnRace = ({ race, hand, hint, message, children }: Props) => (
  <>
    <Dashboard key={race.number} race={race} />
    <PlayBoard hand={hand} disks={race.settings.disks} hint={hint}>
      <FirstSteps race={race} />
      <Countdown race={race} />
      <Finish race={race}>{children}</Finish>
    </PlayBoard>
    <BoardMessage hand={hand}>{message}</BoardMessage>
  </>
);
