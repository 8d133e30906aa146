import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Peg } from "../generated/protocol";
import { sound } from "../platform/sound";
import type { Transfer } from "../puzzle/plan";
import { GOAL, PEGS } from "../puzzle/rules";
import { t } from "../text/catalogue";
import { announce } from "../ui/notices";
import type { Hand } from "./hand";
import { useBoardKeys } from "./keys";
import { shake } from "./motion";
import { Tower } from "./tower";
import { usePointer } from "./use-pointer";
import "./play-board.css";

const GLIDE_MS = 170;

type Props = {
  hand: Hand;
  disks: number;
  hint?: Transfer;
  /** Laid over the board: a countdown, or a result. */
  children?: ComponentChildren;
};

/** The board that the player plays on: a tower under three buttons, each a whole column. */
export function PlayBoard({ hand, disks, hint, children }: Props) {
  const pegs = hand.puzzle.pegs();
  const playable = hand.puzzle.playable();
  const lifted = playable ? hand.lifted.value : undefined;
  const nextTap = hint && (lifted === hint.from ? hint.to : (lifted ?? hint.from));
  const { held, handlers, click } = usePointer(hand);
  useBoardKeys(hand);

  const element = useRef<HTMLFieldSetElement>(null);
  const outcome = hand.outcome.value;
  // After the frame, so that the disk does not wait for its sound or its words.
  useEffect(() => {
    if (!outcome) return;
    announce(outcome.words);
    if (outcome.kind === "refused") {
      sound.refuse();
      const disk = element.current?.querySelector(`[data-disk="${outcome.disk}"]`);
      if (disk) shake(disk);
    } else if (outcome.disk && outcome.kind !== "lifted") {
      sound.land(outcome.disk);
    }
  }, [outcome]);

  return (
    <div class="play-board">
      <fieldset ref={element} aria-label={t.board.label} {...handlers}>
        <Tower full pegs={pegs} disks={disks} glideMs={GLIDE_MS} lifted={lifted} held={held.value} />
        {PEGS.map((peg) => (
          <div key={peg} class="column" data-goal={peg === GOAL} data-cue={peg === nextTap}>
            <button
              type="button"
              aria-label={t.board.peg(peg, [...pegs[peg]].reverse())}
              aria-pressed={lifted === peg}
              aria-disabled={!playable}
              onClick={(event) => click(peg, event)}
            />
            <span aria-hidden="true">
              <span class="with-keys">{labelOf(peg, lifted, hint) ? `${peg + 1} · ` : peg + 1}</span>
              {labelOf(peg, lifted, hint)}
            </span>
          </div>
        ))}
      </fieldset>
      {children}
    </div>
  );
}

function labelOf(peg: Peg, lifted?: Peg, hint?: Transfer) {
  if (hint && lifted !== undefined && lifted !== hint.from) {
    if (peg === lifted) return <em>{t.board.cues.back}</em>;
  } else if (peg === hint?.from) return <em>{t.board.cues.from}</em>;
  else if (peg === hint?.to) return <em>{t.board.cues.to}</em>;
  return peg === GOAL && t.board.goal;
}
