import { disks, n, players, timeLeft } from "./grammar";

export const room = {
  titles: { lobby: "Lobby", countdown: "Get ready!", racing: "Go! The race is on", results: "Results" },
  race: (race: number) => `Race ${n(race)}`,
  timeLeft: (ms: number) => `${timeLeft(ms)} left`,
  watching: (count: number) => `${n(count)} watching`,
  takeSeat: "Take a seat",
  seatGiven: (name: string) =>
    `The host gave you your seat back. You are ${name} again, with the points of both seats and the better run.`,

  theRace: "The race",
  start: "Start race",
  players: "Players",
  playerCount: players,
  playerNotes: { you: "you", host: "host", away: "away", sittingOut: "sitting out" },
  nobodyYet: "Whoever opens the link appears here.",
  waitingFor: (name: string, isRematch: boolean) =>
    isRematch ? `Waiting for ${name} to start the next race…` : `Waiting for ${name} to start…`,
  waitingForHost: (isRematch: boolean): string =>
    isRematch ? "Waiting for the host to start the next race…" : "Waiting for the host to start…",
  hostIsAway: "They are away just now.",
  warmUp: "Warm up",
  reset: "Reset",
  warmedUp: "That’s it. You are ready to race.",
  nextRace: "Next race",
  raceAgain: "Race again",
  oneMore: "One more disk",
  changeSettings: "Change the settings",
  reactions: "Reactions",
  react: { clap: "React: clap", fire: "React: fire", wow: "React: wow", laugh: "React: laugh", heart: "React: heart" },

  menu: "Menu",
  hostAgain: "Be the host again",
  howToPlay: "How to play",
  sound: "Sound and vibration",
  changeMyName: "Change my name",
  changeName: "Change name",
  newName: "New name",
  save: "Save",
  raceToo: "Race too",
  sitIn: "Come back in",
  sitOut: "Sit out",
  askSitOut: { title: "Sit out?", consequence: "This gives up the run that you are in.", verb: "Sit out" },
  giveUp: "Give up",
  askGiveUp: {
    title: "Give up this race?",
    consequence: "Your run ends here. You can watch the rest, and race the next.",
    verb: "Give up",
  },
  leave: "Leave room",
  askLeave: {
    title: "Leave this room?",
    verb: "Leave",
    givesUp: "You give up the race that you are in.",
    keeps: "The results and points that you have stay in the room.",
    asOwner: "The room stays yours: open its link on this device to come back and be its host again.",
    asGuest: "If you join again, you start as a new player.",
  },

  commentary: {
    countdown: (race: number, size: number) => `Race ${n(race)} is about to start, with ${disks(size)}.`,
    go: "Go! Keys 1, 2 and 3 tap the pegs.",
    started: "The race is on.",
    leads: (name: string) => `${name} has finished, and leads.`,
    over: (headline: string) => `The race is over. ${headline}.`,
  },

  bigScreen: "Big screen",
  fullScreen: "Full screen",
  noPlayers: "Waiting for players",
  waiting: (count: number) => `${players(count)} waiting`,
  getReady: "Get ready",
};
