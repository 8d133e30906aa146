import { MACHINE_MOVES_PER_SECOND } from "../generated/constants";
import type { Mark, PlaybackKind, Rating, RunResult, Settings, Standing } from "../generated/protocol";
import { counted, finalTime } from "./numbers";

export const PEG_NAMES = ["left", "middle", "right"] as const;

export const PUZZLE = {
  goal: "Move the whole tower to the right peg.",
  rule: "One disk at a time, never onto a smaller one.",
  control: "Tap a peg to lift a disk, then tap where it goes.",
};

export const RATINGS: Record<Rating, string> = {
  perfect: "Perfect",
  excellent: "Excellent",
  good: "Good",
  fair: "Fair",
  keep_trying: "Keep trying",
};

export const MARKS: Record<Mark, { label: string; meaning: string }> = {
  device_timed: {
    label: "device-timed",
    meaning: "The connection dropped or stalled, so the player’s own device supplied the time.",
  },
  machine_speed: {
    label: "machine speed",
    meaning: `Over ${MACHINE_MOVES_PER_SECOND} moves a second, so it ranks after the others.`,
  },
  assisted: { label: "assisted", meaning: "A hint was used, so it sets no personal best." },
  voided: { label: "voided", meaning: "The host set this result aside." },
};

export const markLabels = (result?: RunResult | null) => result?.marks?.map((mark) => MARKS[mark].label) ?? [];

export const PLAYBACKS: Record<PlaybackKind, string> = { ghost: "ghost", pacer: "computer" };

export const PREVIOUS_BEST = "Previous best";

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Keeps a right-to-left name from reordering the sentence around it. */
export const isolated = (name: string) => `\u2068${name}\u2069`;

const LISTS = new Intl.ListFormat("en-GB");

/** "Ana, Bo and Cy", or "Ana, Bo and 7 others". */
export function listed(names: string[]) {
  const shown = names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} others`] : names;
  return LISTS.format(shown);
}

export const settingsSummary = ({ disks, layout, rank_by }: Settings) =>
  [`${disks} disks`, layout === "scramble" && "scramble", rank_by === "time" ? "fastest time" : "fewest moves"]
    .filter(Boolean)
    .join(" · ");

export const howToWin = ({ rank_by }: Settings) =>
  rank_by === "time"
    ? "The fastest time wins. Your clock starts on your first move, so plan as long as you like."
    : "The fewest moves win, and time breaks a tie. Your clock starts on your first move.";

/** The number that the room ranks by. */
export const score = (result: RunResult, { rank_by }: Settings) =>
  rank_by === "time" ? finalTime(result.time_ms) : counted(result.moves, "move");

/** The number that the room does not rank by. */
export const tieBreak = (result: RunResult, { rank_by }: Settings) =>
  rank_by === "time" ? counted(result.moves, "move") : finalTime(result.time_ms);

export function whoWon(standings: Standing[]) {
  const names = standings.filter(({ place }) => place === 1).map(({ name }) => isolated(name));
  if (names.length === 0) return standings.some(({ result }) => result) ? "No winner" : "Nobody finished";
  return `${listed(names)} ${names.length === 1 ? "wins" : "share the win"}`;
}
