import { useComputed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { ReplayRace } from "../../model/replay-race";
import { BEFORE_THE_START } from "../../model/track";
import { t } from "../../text/catalogue";
import { runningTime } from "../../text/numbers";
import { IconButton } from "../../ui/controls";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
/** A hidden tab gets no frames, and should carry on from where it was. */
const LONGEST_FRAME_MS = 250;

export function Transport({ race }: { race: ReplayRace }) {
  const playing = race.playing.value;
  useEffect(() => {
    if (!playing) return;
    let previous: number | undefined;
    let frame = requestAnimationFrame(function advance(now) {
      frame = requestAnimationFrame(advance);
      if (race.playing.value) race.advance(Math.min(now - (previous ?? now), LONGEST_FRAME_MS));
      previous = now;
    });
    return () => cancelAnimationFrame(frame);
  }, [playing]);

  const clock = useComputed(() => runningTime(race.ms.value));
  const step = (by: number) => race.stepTo(race.selectedMade.value + by);
  return (
    <fieldset class="transport" aria-label={t.replay.playback}>
      <IconButton icon="back" label={t.replay.previous} onClick={() => step(-1)} />
      <IconButton
        icon={playing ? "pause" : "play"}
        label={playing ? t.common.pause : t.common.play}
        onClick={() => race.toggle()}
      />
      <IconButton icon="forward" label={t.replay.next} onClick={() => step(1)} />
      <input
        type="range"
        aria-label={t.replay.time}
        aria-valuetext={clock}
        min={BEFORE_THE_START}
        max={race.durationMs}
        step="any"
        value={race.ms}
        onInput={(event) => race.seek(event.currentTarget.valueAsNumber)}
      />
      <b class="numeric">{clock}</b>
      <select
        aria-label={t.replay.speed}
        value={race.speed.value}
        onChange={(event) => (race.speed.value = Number(event.currentTarget.value))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {t.replay.times(speed)}
          </option>
        ))}
      </select>
    </fieldset>
  );
}
