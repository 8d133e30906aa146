import { useComputed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Race } from "../../model/race";
import { nowBySeconds } from "../../platform/time";
import { t } from "../../text/catalogue";
import { announce } from "../../ui/notices";
import { aim } from "../../widgets/contenders";

const HURRY_MS = 60_000;

/** What a racer most needs to know just now. */
export function useAdvice(race: Race) {
  const isIdle = useComputed(() => race.running && race.board?.idleAt !== undefined).value;
  useEffect(() => {
    if (isIdle) announce(t.race.moveSoon);
  }, [isIdle]);
  return useComputed(() => adviceFor(race)).value;
}

function adviceFor(race: Race) {
  if (race.phase === "countdown") return t.settings.howToWin[race.settings.rank_by];
  const idleAt = race.board?.idleAt;
  if (idleAt !== undefined && race.running) {
    const left = idleAt - nowBySeconds();
    return left > 0 ? t.race.moveWithin(left) : t.race.moveNow;
  }
  const left = race.remainingMs("time_left_ms", nowBySeconds) ?? Infinity;
  return left < HURRY_MS ? t.race.endsIn(left) : aim(race);
}
