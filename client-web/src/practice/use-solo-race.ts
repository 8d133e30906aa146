import { useLayoutEffect, useState } from "preact/hooks";
import { autosave } from "../platform/autosave";
import { entryStore } from "../platform/entry-store";
import { useHoldRelease } from "../platform/release";
import { useWakeLock } from "../platform/wake-lock";
import type { Setup } from "./setup";
import { savedRaceShape } from "./shapes";
import { type SavedSoloRace, SoloRace } from "./solo-race";

/**
 * The run of this history entry, and a way to begin another. A reload or the Back button returns to a run under way,
 * and to a finished one only if it was a challenge: practice keeps its results as bests, and offers a new board.
 */
export function useSoloRace(first: () => Setup) {
  const [store] = useState(() => entryStore<SavedSoloRace>(savedRaceShape));
  const [race, setRace] = useState(() => {
    const saved = store.read();
    const kept = saved && new SoloRace(saved.setup, saved);
    return kept && (kept.running || kept.setup.ghost?.challenge) ? kept : new SoloRace(first());
  });
  useLayoutEffect(
    () =>
      autosave(
        () => [race.run.steps.value, race.notes.value],
        () => store.write(race.save()),
      ),
    [race],
  );
  useWakeLock(race.running);
  // Until the next board, since a reload would take a result away.
  useHoldRelease(race.run.steps.value.length > 0);
  return [race, (setup: Setup) => setRace(new SoloRace(setup))] as const;
}
