import { useEffect } from "preact/hooks";
import type { Hand } from "../../board/hand";
import type { Run } from "../../model/run";
import type { SoloRace } from "../../practice/solo-race";
import { type Hint, movesLeft } from "../../puzzle/plan";
import { afterMoves } from "../../puzzle/rules";
import { t } from "../../text/catalogue";
import { hintReason } from "../../text/hints";
import { announce } from "../../ui/notices";

/** Why the hinted move is the best. A guided run is first told what to tap. */
export function HintMessage({ race, hand, hint }: { race: SoloRace; hand: Hand; hint: Hint }) {
  const why = hintReason(hint);
  useEffect(() => announce(`${t.hints.move(hint)} ${why}`), [race.run.steps.value]);

  const lifted = hand.lifted.value;
  const holdsWrongDisk = lifted !== undefined && lifted !== hint.from;
  if (holdsWrongDisk)
    return (
      <p class="guide-step">
        <b>{t.hints.wrongDisk(lifted)}</b>
      </p>
    );
  if (!race.setup.guided) return <p>{why}</p>;
  const taps = hasStrayed(race.run) ? t.hints.tapsAfterSlip(hint) : t.hints.taps(hint);
  return (
    <p class="guide-step">
      <b>{lifted === hint.from ? t.hints.secondTap(hint) : taps}</b> <span class="muted">{why}</span>
    </p>
  );
}

/** The latest move came no nearer to the goal. */
const hasStrayed = ({ start, steps: { value: steps }, pegs }: Run) =>
  steps.length > 0 && movesLeft(pegs.value) >= movesLeft(afterMoves(start, steps.slice(0, -1)));
