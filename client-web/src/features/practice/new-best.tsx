import { useEffect } from "preact/hooks";
import type { SoloRace } from "../../practice/solo-race";
import { timeWithUnit } from "../../text/numbers";
import { announce } from "../../ui/notices";

export function NewBest({ race }: { race: SoloRace }) {
  const { newBest } = race.notes.value;
  useEffect(() => {
    if (newBest) announce("A new personal best!");
  }, [newBest]);
  if (!newBest) return null;
  const { fasterMs } = newBest;
  return <p class="new-best">{fasterMs ? `★ New best! ${timeWithUnit(fasterMs)} faster` : "★ New best!"}</p>;
}
