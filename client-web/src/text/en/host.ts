import { minutes, n, seconds, timeLeft } from "./grammar";

export const host = {
  title: "Host",
  standIn: "You stand in until the host is back, so some controls are left out.",
  bigScreen: "Open big screen",
  copyOverlay: "Copy overlay address",
  room: "Room",
  options: {
    locked: { label: "Lock the room", detail: "No new players. Those with a seat can return, and anyone can watch." },
    generated_names: {
      label: "Hand out names",
      detail: "Players get friendly names. Untick it to bring their own back.",
    },
    keep_host: { label: "Stay host while away", detail: "Otherwise a player stands in until you are back." },
    reactions: { label: "Allow reactions" },
  },
  choosePlayer: "choose one to rename or remove",
  changeLater: "can be changed once this one ends",
  timeLimit: "Time limit",
  usualLimit: "To suit the disks",
  usualLimitOf: (ms: number) => `To suit the disks (${timeLeft(ms)})`,
  limit: (limitS: number) => (limitS % 60 === 0 ? minutes(limitS / 60) : seconds(limitS)),
  progressOnly: {
    label: "Progress only",
    detail: "Nobody sees another’s pegs until the race ends, so nobody can copy.",
  },
  pacers: "Computer racers",
  pacersEnter: "enter from the next race",
  addPacer: { beginner: "Add beginner", casual: "Add casual", skilled: "Add skilled", expert: "Add expert" },
  remove: (name: string) => `Remove ${name}`,
  endRace: "End race now",
  askEndRace: {
    title: "End the race now?",
    consequence: "Those who have not finished are listed by how near they came.",
    verb: "End race",
  },
  newGroup: "Start a new group",
  askNewGroup: {
    title: "Start a new group?",
    consequence:
      "Every other seat, all scores and the best runs are cleared. Past races and the link stay, and the room is unlocked.",
    verb: "Start new group",
  },
  newCode: {
    title: "Replace the code",
    effect: "The old link stops letting people in, and the watch link stays.",
    tick: "Everyone who is here and stays gets the new code, so tick anyone who must go.",
    voids: (race: number) =>
      `The results of those you remove become void in race ${n(race)}, and their names go from it.`,
    verb: (removed: number) => (removed > 0 ? `Remove ${n(removed)} and replace code` : "Replace code"),
    done: "Code replaced.",
    sendIt: "Send the new link to anyone who has yet to join.",
  },
};

export const playerActions = {
  none: "Only they can change their seat.",
  rename: "Rename",
  voidResult: "Void result",
  countResult: "Count result",
  makeHost: "Make host",
  askHandOver: (name: string, isOwner: boolean) => ({
    title: `Make ${name} the host?`,
    consequence: isOwner
      ? "The room stays yours, so you can take the role back from the Menu."
      : "You cannot take the role back yourself.",
    verb: "Hand over",
  }),
  remove: "Remove",
  /** `race` is the one whose result they would lose. */
  askRemove: (name: string, race?: number) => ({
    title: `Remove ${name}?`,
    consequence:
      race === undefined
        ? "They lose their seat. Lock the room to keep them from taking another."
        : `They lose their seat. Their result in race ${n(race)} becomes void, and their name goes from it. This cannot be undone. Lock the room to keep them from taking another seat.`,
    verb: "Remove",
  }),
  giveSeat: "Give seat back",
  giveSeatOf: (name: string) => `Give ${name}’s seat back`,
  howToGiveSeat: (name: string) =>
    `Once ${name} has joined again, on any device and under any name, choose that name here. The two become one player.`,
  askGiveSeat: (oldName: string, newName: string) => ({
    title: `Is ${newName} really ${oldName}?`,
    consequence: `They become one player, named ${oldName}, with the wins and points of both. Of two runs in one race, the better counts. This cannot be undone.`,
    verb: "Give seat back",
  }),
};
