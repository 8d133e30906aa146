import { useComputed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { runningTime } from "../text/numbers";
import { IconButton } from "../ui/controls";
import type { ReplayPlayer } from "./player";
import { BEFORE_THE_START } from "./track";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
/** A hidden tab gets no frames, and should carry on from where it was. */
const LONGEST_FRAME_MS = 250;

export function Transport({ player }: { player: ReplayPlayer }) {
  const playing = player.playing.value;
  useEffect(() => {
    if (!playing) return;
    let previous: number | undefined;
    let frame = requestAnimationFrame(function advance(now) {
      frame = requestAnimationFrame(advance);
      if (player.playing.value) player.advance(Math.min(now - (previous ?? now), LONGEST_FRAME_MS));
      previous = now;
    });
    return () => cancelAnimationFrame(frame);
  }, [playing]);

  const clock = useComputed(() => runningTime(player.ms.value));
  const step = (by: number) => player.stepTo(player.selectedMade.value + by);
  return (
    <fieldset class="transport" aria-label="Playback">
      <IconButton icon="back" label="Previous move" onClick={() => step(-1)} />
      <IconButton
        icon={playing ? "pause" : "play"}
        label={playing ? "Pause" : "Play"}
        onClick={() => player.toggle()}
      />
      <IconButton icon="forward" label="Next move" onClick={() => step(1)} />
      <input
        type="range"
        aria-label="Time"
        aria-valuetext={clock}
        min={BEFORE_THE_START}
        max={player.durationMs}
        step="any"
        value={player.ms}
        onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
      />
      <b class="numeric">{clock}</b>
      <select
        aria-label="Speed"
        value={player.speed.value}
        onChange={(event) => (player.speed.value = Number(event.currentTarget.value))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
    </fieldset>
  );
}
