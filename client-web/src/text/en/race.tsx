import { facts, finalTime, moves, n, ordinal, plural, seconds, someOf, timeLeft } from "./grammar";

/** A result to beat. It has `moves` in a race for fewest moves, where time only breaks a tie. */
type Target = { name: string; timeMs: number; moves?: number };

const theirs = (target: Target) =>
  target.moves === undefined
    ? `${target.name}’s ${finalTime(target.timeMs)}`
    : `${target.name}’s ${moves(target.moves)} in ${finalTime(target.timeMs)}`;

export const race = {
  moves,
  toGo: (left: number) => `${n(left)} to go`,
  fewest: (minimum: number) => `fewest ${n(minimum)}`,
  countdown: "Countdown",
  yourRun: "Your run",
  yourClock: "Your clock",
  movesMade: (count: number, fewest?: string) => (
    <>
      <b>{n(count)}</b> <small>{facts(plural(count, { one: "move", other: "moves" }), fewest)}</small>
    </>
  ),
  tieBreak: "time breaks a tie",
  against: (name: string) => `against ${name}`,
  stillPossible: {
    perfect: "Perfect still possible",
    excellent: "Excellent still possible",
    good: "Good still possible",
    fair: "Fair still possible",
  },
  canBeat: (withYou: boolean, others: string[], target: Target) =>
    `${someOf(withYou ? ["You", ...others] : others)} can still beat ${theirs(target)}.`,
  nobodyCanBeat: (target: Target) => `Nobody racing can still beat ${theirs(target)}.`,
  nextToBeat: (target: Target) => `Next to beat: ${theirs(target)}.`,
  moveSoon: "Move soon, or the race stops waiting for you.",
  moveWithin: (ms: number) => `Move within ${timeLeft(ms)}, or the race stops waiting for you.`,
  moveNow: "Move to stay in the race.",
  endsIn: (ms: number) => `The race ends in ${timeLeft(ms)}.`,
  solved: "Solved!",
  sending: "Sending your moves…",
  finished: (ms: number, count: number, rating: string) =>
    `Finished in ${seconds(Math.floor(ms / 10) / 100)}, with ${moves(count)}. ${rating}.`,
};

export const lanes = {
  boards: "Boards",
  rivals: "Rivals",
  noRivals: "You have this race to yourself. A friend who opens the link can still enter it.",
  howToPin: "Choose a board to pin it",
  pin: (name: string) => `Pin ${name}`,
  pinned: "Pinned board",
  follow: "Follow the leader",
  playbacks: { ghost: "ghost", pacer: "computer" },
  planning: "Planning",
  notStarted: "Starts with the first move",
  idle: (ms: number) => `Idle · waiting ${timeLeft(ms)}`,
  gaveUp: "Gave up",
  unfinished: "Unfinished",
  place: ordinal,
  leading: "Leading",
  out: "Out",
  away: "Away",
  stuck: "Stuck?",
};
