import { list, players, plural } from "./grammar";

export const home = {
  headline: "Race your friends up the Tower of Hanoi",
  pitch: "One link, up to 100 players, every board live. No accounts, and nothing to install.",
  lastRoom: "Last room",
  alone: "On your own",
  computer: "Race the computer",
  practice: "Practice alone",
  learn: "Learn the puzzle",
  joinRoom: "Join a room",
  code: "Room code or link",
  codeMissing: "Type the room’s code, or paste its link.",
  startRoom: "Start a room",
  nameMissing: "Type your name.",
  hostOnly: { label: "Host without racing", detail: "For a class or a show." },
  create: "Create room",
};

export const entrance = {
  title: "Join the race",
  welcomeBack: "Welcome back",
  locked: "This room is locked",
  askToUnlock: "Ask the host to unlock the room. You can join from here as soon as they do.",
  settings: (summary: string) => `${summary}.`,
  present: (names: string[]) =>
    names.length > 3
      ? `${players(names.length)} are here.`
      : plural(names.length, { one: `${list(names)} is here.`, other: `${list(names)} are here.` }),
  raceIsOn: "A race is on, and you can still enter it.",
  continueAs: (name: string) => `Continue as ${name}`,
  continueAsHost: "Continue as the host",
  owner: "You own this room, and you stay its owner when you join from here.",
  someoneElse: "Or join as someone else",
  nameIsGiven: "This room will give you a name.",
  join: "Join",
  withoutRacing: "Enter without racing",
  watch: "Watch",
  missing: {
    room_not_found: "No such room",
    race_not_found: "No such race",
    no_result: "No such run",
    not_found: "Nothing here",
  },
  failed: "That did not work",
  tryAgain: "Try again",
  goHome: "Go to the home page",
};
