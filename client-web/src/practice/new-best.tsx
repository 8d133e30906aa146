import { useLayoutEffect, useState } from "preact/hooks";
import type { Session } from "../session/session";
import { timeWithUnit } from "../text/numbers";
import { announce } from "../ui/notices";
import { counts, withRun } from "./bests";
import { bestsFor, saveBests } from "./memory";

/** Shown once for each finished run: enters it in the personal bests, and celebrates if it tops them. */
export function NewBest({ session }: { session: Session }) {
  const settings = session.live.raceSettings;
  const [run, result] = [session.run.value, session.board.value?.result];
  const [before] = useState(bestsFor(settings));
  const counted = result && counts(result) ? result : undefined;
  const isBest = counted !== undefined && counted.time_ms < (before?.timeMs ?? Infinity);
  useLayoutEffect(() => {
    if (counted && run) saveBests(settings, withRun(before, counted, { start: run.start, moves: run.steps.value }));
    if (isBest) announce("A new personal best!");
  }, []);
  if (!isBest) return null;
  return <p class="new-best">★ New best!{before && ` ${timeWithUnit(before.timeMs - counted.time_ms)} faster`}</p>;
}
