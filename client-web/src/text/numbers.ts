/** Cut short rather than rounded, as a stopwatch is: 9.999 s never shows as 10. */
function stopwatch(ms: number, decimals: 0 | 1 | 2, alwaysMinutes = false) {
  const whole = Math.floor(Math.max(0, ms));
  const minutes = Math.floor(whole / 60_000);
  const seconds = String(Math.floor(whole / 1000) % 60);
  const fraction = String(whole % 1000).padStart(3, "0");
  const clock = minutes > 0 || alwaysMinutes ? `${minutes}:${seconds.padStart(2, "0")}` : seconds;
  return decimals > 0 ? `${clock}.${fraction.slice(0, decimals)}` : clock;
}

export const wholeSeconds = (ms: number) => stopwatch(ms, 0);
export const runningTime = (ms: number) => stopwatch(ms, 1);
export const finalTime = (ms: number) => stopwatch(ms, 2);
/** For a sentence, where bare seconds would not read as a time. */
export const timeWithUnit = (ms: number) => finalTime(ms) + (ms < 60_000 ? " s" : "");
export const timeLeft = (ms: number) => stopwatch(Math.ceil(ms / 1000) * 1000, 0, true);
export const splitTime = (ms: number) => (ms <= -100 ? "−" : ms >= 100 ? "+" : "") + runningTime(Math.abs(ms));
export const spokenTime = (ms: number) => `${Math.floor(ms / 10) / 100} seconds`;

const COUNTS = new Intl.NumberFormat("en");

export const counted = (count: number, noun: string) => `${COUNTS.format(count)} ${noun}${count === 1 ? "" : "s"}`;

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

export const ordinal = (place: number) => `${place}${SUFFIXES[ORDINALS.select(place)] ?? "th"}`;

export const dateAndTime = (ms: number) =>
  new Date(ms).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
