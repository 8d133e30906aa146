import { useEffect } from "preact/hooks";
import type { SoloRace } from "../../practice/solo-race";
import { t } from "../../text/catalogue";
import { announce } from "../../ui/notices";

export function NewBest({ race }: { race: SoloRace }) {
  const { newBest } = race.notes.value;
  useEffect(() => {
    if (newBest) announce(t.practice.newBestSpoken);
  }, [newBest]);
  if (!newBest) return null;
  const { fasterMs } = newBest;
  return <p class="new-best">{fasterMs ? t.practice.newBestBy(fasterMs) : t.practice.newBest}</p>;
}
