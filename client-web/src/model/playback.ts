import { computed } from "@preact/signals";
import type { PlaybackMove } from "../generated/protocol";
import { nowByFrames } from "../platform/time";
import { classicStart } from "../puzzle/rules";
import type { BoardSignal, Race } from "./race";
import { Track } from "./track";

/** A ghost's or computer racer's run is `whole` from the start. This plays it against a clock, until the race ends. */
export function playBack(
  race: Race,
  whole: BoardSignal,
  recorded: () => PlaybackMove[],
  startedAt: () => number | undefined,
): BoardSignal {
  const track = computed(() => {
    const { start = classicStart(race.settings.disks), minimum = 0 } = race;
    const { id, result } = whole.value;
    const moves = recorded();
    return new Track({ id, start, moves, minimum, result: moves.length > 0 ? result : null });
  });
  const made = computed(() => {
    const origin = startedAt();
    return origin === undefined ? 0 : track.value.madeBy(nowByFrames() - origin);
  });
  return computed(() => {
    if (race.phase === "results") return whole.value;
    return { ...track.value.boardAfter(made.value), playback: whole.value.playback, startedAt: startedAt() };
  });
}
