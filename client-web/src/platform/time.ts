import { signal } from "@preact/signals";

/** Below this, the calendar and the monotonic time differ by rounding alone. */
const SHORTEST_SLEEP_MS = 500;
/** A longer leap of the calendar is taken for someone setting the date, which is most often out by whole hours. */
const LONGEST_SLEEP_MS = 45 * 60_000;
/** An input event that claims to have waited longer than this has its time from some other clock. */
const OLDEST_EVENT_MS = 5000;

let calendarLead = Date.now() - performance.now();
let sleptMs = 0;

/** The page's time, which never goes back. `performance.now()` may stop in sleep, so the calendar fills that gap. */
export function now() {
  const monotonic = performance.now();
  const leap = Date.now() - monotonic - calendarLead;
  calendarLead += leap;
  if (leap > SHORTEST_SLEEP_MS && leap < LONGEST_SLEEP_MS) sleptMs += leap;
  return monotonic + sleptMs;
}

/** When an input happened, even if a busy page hears of it late. Some keyboards give their events no time. */
export function timeOf({ timeStamp }: Event) {
  const age = performance.now() - timeStamp;
  return now() - (timeStamp > 0 && age > 0 && age < OLDEST_EVENT_MS ? age : 0);
}

/** The page's time, which makes whoever reads it update at this period. It ticks only while it has readers. */
function ticking(periodMs: number) {
  let timer: number | undefined;
  const ticks = signal(0, {
    watched() {
      timer = setInterval(() => ticks.value++, periodMs);
    },
    unwatched: () => clearInterval(timer),
  });
  return () => {
    ticks.value;
    return now();
  };
}

export const nowByFrames = ticking(33);
export const nowByTenths = ticking(100);
export const nowBySeconds = ticking(1000);
