import { disks } from "./grammar";

export const common = {
  game: "Hanoi Race",
  documentTitle: (page: string) => `${page} · Hanoi Race`,
  back: "Back",
  cancel: "Cancel",
  close: "Close",
  play: "Play",
  pause: "Pause",
  yourName: "Your name",
  copied: "Copied ✓",
  copiedSpoken: "Copied.",
  copyFailed: "This browser would not copy the link.",
  soundOn: "Turn sound on",
  soundOff: "Turn sound off",
  streaming: { label: "I’m streaming", detail: "Keeps the code off the screen and out of the address bar." },
};

export const settings = {
  disks: "Disks",
  marathon: "Marathon",
  diskCount: disks,
  layout: "Start from",
  layouts: { classic: "Classic", scramble: "Scramble" },
  scrambled: "scramble",
  rank: "Won by",
  ranks: { time: "Fastest time", moves: "Fewest moves" },
  rankedBy: { time: "fastest time", moves: "fewest moves" },
  howToWin: {
    time: "The fastest time wins. Your clock starts on your first move, so you can plan first.",
    moves: "The fewest moves win, and time breaks a tie. Your clock starts on your first move.",
  },
};
