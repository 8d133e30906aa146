import { useComputed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Race } from "../model/race";
import { sound } from "../platform/sound";
import { nowByFrames } from "../platform/time";
import { t } from "../text/catalogue";
import { number } from "../text/numbers";
import "./countdown.css";

/** Covers its positioned parent. It waits at 1, since only the server says when the race is on. */
export function Countdown({ race }: { race: Race }) {
  const count = useComputed(() => {
    const remaining = race.remainingMs("countdown_ms", nowByFrames);
    return remaining === undefined ? undefined : Math.max(1, Math.ceil(remaining / 1000));
  }).value;
  useEffect(() => {
    if (count) sound.count();
  }, [count]);
  if (!count) return null;
  return (
    <div class="countdown" role="timer" aria-label={t.race.countdown}>
      <b key={count}>{number(count)}</b>
    </div>
  );
}
