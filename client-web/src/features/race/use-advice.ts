import { useComputed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Race } from "../../model/race";
import { nowBySeconds } from "../../platform/time";
import { timeLeft } from "../../text/numbers";
import { howToWin } from "../../text/words";
import { announce } from "../../ui/notices";
import { aim } from "../../widgets/contenders";

const HURRY_MS = 60_000;

/** What a racer most needs to know just now. */
export function useAdvice(race: Race) {
  const isIdle = useComputed(() => race.running && race.board?.idleAt !== undefined).value;
  useEffect(() => {
    if (isIdle) announce("Move soon, or the race stops waiting for you.");
  }, [isIdle]);
  return useComputed(() => adviceFor(race)).value;
}

function adviceFor(race: Race) {
  if (race.phase === "countdown") return howToWin(race.settings);
  const idleAt = race.board?.idleAt;
  if (idleAt !== undefined && race.running) {
    const left = idleAt - nowBySeconds();
    return left > 0 ? `Move within ${timeLeft(left)}, or the race stops waiting for you.` : "Move to stay in the race.";
  }
  const left = race.remainingMs("time_left_ms", nowBySeconds) ?? Infinity;
  return left < HURRY_MS ? `The race ends in ${timeLeft(left)}.` : aim(race);
}
