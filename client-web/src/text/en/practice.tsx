import type { ComponentChildren } from "preact";
import { disks, n, timeWithUnit } from "./grammar";

type Link = (words: string) => ComponentChildren;

export const practice = {
  title: "Practice",
  restart: "Restart",
  hint: "Hint",
  guide: "Guide me through 3 disks",
  afterGuide: "You have the idea. Four disks are the same trick, done twice.",
  again: "Again",
  tryMore: (count: number) => `Try ${disks(count)}`,
  panel: "Puzzle and personal bests",
  best: "Best",
  average: "Average",
  averageOf: (runs: number) => `Average of last ${n(runs)}`,
  about: (guide: Link, lesson: Link) => (
    <>
      Bests stay on this device, and a run with a hint sets none. You can {guide("be guided through 3 disks")} or{" "}
      {lesson("learn the method")}.
    </>
  ),
  newBest: "★ New best!",
  newBestBy: (ms: number) => `★ New best! ${timeWithUnit(ms)} faster`,
  newBestSpoken: "A new personal best!",
  raceBest: "Race your best",
  yourBest: "Your best",
  challenge: "Challenge",
  notFinished: "Only a finished run can be raced.",
  toBeat: (score: string) => `The run to beat: ${score}.`,
  ghostWaits: "The ghost starts with your first move.",
  knownScramble: "You have seen this scramble before, so it sets no best.",
  replay: "Replay and analysis",
  savedAs: "The run is saved under this name. Nobody else sees it unless you send them its link.",
  openReplay: "Open replay",
};
