import { useEffect } from "preact/hooks";
import type { Hand } from "../../board/hand";
import type { Run } from "../../model/run";
import type { SoloRace } from "../../practice/solo-race";
import { type Hint, movesLeft } from "../../puzzle/plan";
import { afterMoves } from "../../puzzle/rules";
import { hintMove, hintReason, putItBack } from "../../text/hints";
import { PEG_NAMES } from "../../text/words";
import { announce } from "../../ui/notices";

/** Why the hinted move is the best. A guided run is first told what to tap. */
export function HintMessage({ race, hand, hint }: { race: SoloRace; hand: Hand; hint: Hint }) {
  const why = hintReason(hint);
  useEffect(() => announce(`${hintMove(hint)} ${why}`), [race.run.steps.value]);

  const lifted = hand.lifted.value;
  const holdsWrongDisk = lifted !== undefined && lifted !== hint.from;
  if (holdsWrongDisk)
    return (
      <p class="guide-step">
        <b>{putItBack(lifted)}</b>
      </p>
    );
  if (!race.setup.guided) return <p>{why}</p>;
  const [from, to] = [PEG_NAMES[hint.from], PEG_NAMES[hint.to]];
  const taps = `Tap the ${from} peg, then the ${to}.`;
  return (
    <p class="guide-step">
      <b>{lifted === hint.from ? `Now tap the ${to} peg.` : hasStrayed(race.run) ? `Oops. ${taps}` : taps}</b>{" "}
      <span class="muted">{why}</span>
    </p>
  );
}

/** The latest move came no nearer to the goal. */
const hasStrayed = ({ start, steps: { value: steps }, pegs }: Run) =>
  steps.length > 0 && movesLeft(pegs.value) >= movesLeft(afterMoves(start, steps.slice(0, -1)));
