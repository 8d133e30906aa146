import type { Peg, RunResult, Settings } from "../../generated/protocol";
import { moves, n, PEG, runningTime, timeWithUnit } from "./grammar";

const about = (ms: number) => (ms < 60_000 ? `about ${runningTime(ms)} s` : `about ${runningTime(ms)}`);

export const analysis = {
  title: "Analysis",
  of: "Analysis of",
  causes: {
    no_move: "No move was made.",
    wrong_turns: (wasted: number, ms: number, move: number) =>
      `Wrong turns cost the most: ${moves(wasted)} wasted, ${about(ms)}, starting at move ${n(move)}.`,
    pauses: (ms: number, move: number) =>
      `Pauses cost the most: ${about(ms)}, with the longest before move ${n(move)}.`,
    pace: "No wasted move and no long pause: only a quicker pace would beat this.",
    stopped: (left: number) => `No move was wasted, but the run ended ${moves(left)} from the goal.`,
  },
  chart: (name: string) => `Moves left against time for every player, with ${name} highlighted`,
  movesLeft: (count: number) => `${moves(count)} left`,
  wasted: "wasted move",
  mistakes: "Wrong moves",
  firstMistake: (move: number) => `First: move ${n(move)}`,
  mistake: (move: number) => `Move ${n(move)}`,
  more: (count: number) => `and ${n(count)} more`,
  none: "None",
  pauses: "Longest pauses",
  pause: (ms: number, move: number) => `${runningTime(ms)} before move ${n(move)}`,
  splits: "Disks in place",
  disk: (disk: number) => `Disk ${n(disk)}`,
  pace: "Pace",
  perSecond: (count: number) => `${moves(count)} a second`,
  raceThis: "Race this run",
  copyChallenge: "Copy challenge link",
  copyResult: "Copy result",
  feat: (name: string, { disks, layout }: Settings, result: RunResult, notes: string[], link: string) =>
    `${name} solved ${n(disks)} ${layout === "scramble" ? "scrambled disks" : "disks"} in ${timeWithUnit(result.time_ms)} and ${moves(result.moves)} (${notes.join(", ")}) on Hanoi Race: ${link}`,
};

type Way = { from: Peg; to: Peg };

export const replay = {
  title: "Replay",
  titleOf: (headline: string) => `Replay: ${headline}`,
  watch: "Watch replay",
  practiceAgain: "Practice again",
  startRace: "Start a race",
  selected: "Selected board",
  side: "Analysis and results",
  playback: "Playback",
  previous: "Previous move",
  next: "Next move",
  time: "Time",
  speed: "Speed",
  times: (speed: number) => `${n(speed)}×`,
  waste: (move: number, { from, to }: Way, wasted: number) =>
    `Move ${n(move)}, ${PEG[from]} to ${PEG[to]}, wastes ${moves(wasted)}.`,
  better: (disk: number, { from, to }: Way) => `Better: disk ${n(disk)}, ${PEG[from]} to ${PEG[to]}.`,
};
