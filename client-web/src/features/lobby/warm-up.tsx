import { signal } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { BoardMessage } from "../../board/board-message";
import { Hand } from "../../board/hand";
import { PlayBoard } from "../../board/play-board";
import { afterMoves, classicStart, GOAL, isTowerOn } from "../../puzzle/rules";
import { t } from "../../text/catalogue";
import { Confetti } from "../../ui/confetti";
import { Button } from "../../ui/controls";

const DISKS = 3;

/** Played on the page alone, since nothing about it is timed or rated. */
function warmUpHand() {
  const pegs = signal(classicStart(DISKS));
  return new Hand({
    pegs: () => pegs.value,
    playable: () => !isTowerOn(pegs.value, GOAL),
    move(from, to) {
      pegs.value = afterMoves(pegs.value, [{ from, to }]);
    },
  });
}

export function WarmUp() {
  const [attempt, setAttempt] = useState(0);
  const hand = useMemo(warmUpHand, [attempt]);
  const solved = !hand.puzzle.playable();
  return (
    <section class="panel warm-up">
      <div class="row apart">
        <h2>{t.room.warmUp}</h2>
        <Button look="small" onClick={() => setAttempt(attempt + 1)}>
          {t.room.reset}
        </Button>
      </div>
      <p>
        {t.puzzle.goal}
        <br />
        {t.puzzle.rule}
      </p>
      <PlayBoard hand={hand} disks={DISKS}>
        {solved && <Confetti />}
      </PlayBoard>
      <BoardMessage hand={hand}>{solved ? <p class="good">{t.room.warmedUp}</p> : undefined}</BoardMessage>
    </section>
  );
}
