import { MACHINE_MOVES_PER_SECOND } from "../../generated/constants";
import type { Mark, Rating } from "../../generated/protocol";
import { finalTime, moves, n, ordinal, plural, points, someOf } from "./grammar";

export const ratings: Record<Rating, string> = {
  perfect: "Perfect",
  excellent: "Excellent",
  good: "Good",
  fair: "Fair",
  keep_trying: "Keep trying",
};

export const marks: Record<Mark, { label: string; meaning: string }> = {
  device_timed: {
    label: "device-timed",
    meaning: "The connection dropped or stalled, so the player’s own device supplied the time.",
  },
  machine_speed: {
    label: "machine speed",
    meaning: `Over ${moves(MACHINE_MOVES_PER_SECOND)} a second, so it ranks after the others.`,
  },
  assisted: { label: "assisted", meaning: "A hint was used, so it sets no personal best." },
  voided: { label: "voided", meaning: "The host set this result aside." },
};

export const results = {
  title: "Results",
  youWin: "You win!",
  winners: (names: string[]) =>
    plural(names.length, { one: `${someOf(names)} wins`, other: `${someOf(names)} share the win` }),
  finishedAlone: (name: string) => `${name} finished`,
  noWinner: "No winner",
  nobodyFinished: "Nobody finished",

  yours: "Your result",
  place: (place: number) => `You are ${ordinal(place)}`,
  placeSoFar: (place: number) => `You are ${ordinal(place)} so far`,
  unplaced: "You finished",
  unfinished: {
    gave_up: (left: number) => `You gave up with ${moves(left)} to go.`,
    host: (left: number) => `The host ended the race. You had ${moves(left)} to go.`,
    time_limit: (left: number) => `Time ran out. You had ${moves(left)} to go.`,
    idle: (left: number) => `The race stopped waiting for you. You had ${moves(left)} to go.`,
    other: (left: number) => `The race ended. You had ${moves(left)} to go.`,
  },
  run: (ms: number, count: number) => (
    <>
      <b>{finalTime(ms)}</b> in {moves(count)}
    </>
  ),
  fewest: (minimum: number) => `(fewest\u00a0${n(minimum)})`,
  bothTimes: (deviceMs: number, countedMs: number) =>
    `Your device measured ${finalTime(deviceMs)}, but ${finalTime(countedMs)} counts: a time has to agree with when its moves reached the server.`,
  gaveUp: "gave up",
  markKey: (label: string, meaning: string) => (
    <>
      <b>{label}</b>: {meaning}
    </>
  ),

  columns: {
    place: "Place",
    player: "Player",
    time: "Time",
    moves: "Moves",
    rating: "Rating",
    wins: "Wins",
    points: "Points",
  },
  standings: "Standings",
  provisional: "provisional",
  finishers: (finished: number, all: number) => `${n(finished)} of ${n(all)} finished`,
  perfectIs: (minimum: number) => `${moves(minimum)} is perfect`,
  points,
  overall: (leaders: { name: string; points: number }[]) =>
    `Overall: ${leaders.map((leader, index) => `${leader.name} (${(index === 0 ? points : n)(leader.points)})`).join(", ")}`,

  score: "Score",
  scoresAndRaces: "Scores and past races",
  scoring: "A win is first place against a rival. A finish earns a point, and so does each rival beaten.",
  bestRuns: "Best runs",
  pastRaces: "Past races",
  noRaces: "None yet.",
  pastRace: (race: number, headline: string) => `Race ${n(race)}: ${headline}`,
  download: "Download (CSV)",
  downloadAll: "Download all (CSV)",
};
