import { useEffect, useMemo, useState } from "preact/hooks";
import { prefersStillness } from "../../board/motion";
import { Tower } from "../../board/tower";
import { classicStart } from "../../puzzle/rules";
import { t } from "../../text/catalogue";
import { Button } from "../../ui/controls";
import { DisksField } from "../../ui/settings-fields";
import { type MethodStep, methodSteps } from "./method";

/** A position in the method's solution, which advances by itself while `playing`. */
function usePlayback(disks: number, autoplay: boolean) {
  const steps = useMemo(() => methodSteps(disks), [disks]);
  const [made, setMade] = useState(0);
  const [wanted, setPlaying] = useState(autoplay);
  const playing = wanted && made < steps.length;
  // Larger towers play faster, or ten disks would take a quarter of an hour.
  const stepMs = Math.max(120, 2700 / disks - 150);
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setMade(made + 1), stepMs);
    return () => clearTimeout(timer);
  }, [playing, made]);
  const step = steps[made - 1];
  const tower = <Tower full pegs={step?.pegs ?? classicStart(disks)} disks={disks} glideMs={stepMs * 0.8} />;
  return { total: steps.length, made, setMade, playing, setPlaying, step, tower };
}

/** Solves itself once, as an ornament. */
export const SelfSolvingTower = () => usePlayback(4, !prefersStillness.value).tower;

export function MethodBoard() {
  const [disks, setDisks] = useState(3);
  return (
    <div class="panel stack method-board">
      <DisksField value={disks} onChange={setDisks} />
      <Stepper key={disks} disks={disks} />
    </div>
  );
}

function Stepper({ disks }: { disks: number }) {
  const { total, made, setMade, playing, setPlaying, step, tower } = usePlayback(disks, false);
  const goTo = (move: number) => {
    setPlaying(false);
    setMade(Math.min(Math.max(move, 0), total));
  };
  const play = () => {
    if (made === total) setMade(0);
    setPlaying(!playing);
  };
  return (
    <>
      {tower}
      <p aria-live={playing ? "off" : "polite"}>
        <b>{t.lesson.stepper.position(made, total)}</b> {commentOn(disks, step)}
      </p>
      <input
        type="range"
        aria-label={t.lesson.stepper.move}
        max={total}
        value={made}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <div class="row fill">
        <Button repeats onClick={() => goTo(made - 1)}>
          {t.common.back}
        </Button>
        <Button look="primary" onClick={play}>
          {playing ? t.common.pause : t.common.play}
        </Button>
        <Button repeats onClick={() => goTo(made + 1)}>
          {t.lesson.stepper.step}
        </Button>
      </div>
    </>
  );
}

function commentOn(disks: number, step?: MethodStep) {
  const { stepper } = t.lesson;
  if (!step) return disks % 2 === 1 ? stepper.odd(disks) : stepper.even(disks);
  return step.disk === 1 ? stepper.smallest(step) : stepper.other(step);
}
