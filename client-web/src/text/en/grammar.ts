// What the English messages share. Each language has its own, since nouns bend differently in each.

import { formatsFor } from "../formats";

/** British, for lists with no comma before the "and". */
export const formats = formatsFor("en-GB");

export const { number: n, plural, list, facts, finalTime, runningTime, timeLeft } = formats;

export const PEG = ["left", "middle", "right"] as const;

const counted = (one: string, other: string) => (count: number) => `${n(count)} ${plural(count, { one, other })}`;

export const disks = counted("disk", "disks");
export const minutes = counted("minute", "minutes");
export const moves = counted("move", "moves");
export const players = counted("player", "players");
export const points = counted("point", "points");
export const seconds = counted("second", "seconds");

export const ordinal = (place: number) =>
  n(place) + formats.ordinalForm(place, { one: "st", two: "nd", few: "rd", other: "th" });

/** For a sentence, where bare seconds would not read as a time. */
export const timeWithUnit = (ms: number) => (ms < 60_000 ? `${finalTime(ms)} s` : finalTime(ms));

/** "Ana, Bo and Cy", or "Ana, Bo and 7 others". */
export const someOf = (names: string[]) =>
  list(names.length > 3 ? [...names.slice(0, 2), `${n(names.length - 2)} others`] : names);
