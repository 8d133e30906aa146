import { MOST_MOVES, MOST_NAME_CHARACTERS } from "../../generated/constants";
import type { ErrorCode } from "../../generated/protocol";
import { moves, n } from "./grammar";

export const connection = {
  connecting: "Connecting…",
  keepsTrying: "This page keeps trying by itself.",
  runIsKept: "Your moves are kept. If the race is still on, your clock is running.",
  blocked:
    "This network seems to block the game’s live connection. Try mobile data or another Wi-Fi, or ask whoever runs the network to allow WebSockets to this site.",
  unreachable: "The server cannot be reached. Check your connection, then try again.",
  reconnecting: "Offline. Reconnecting…",
  keepPlaying: "Offline. Keep playing: your moves will be sent.",
  offlineBecause: (sentence: string) => `Offline. ${sentence}`,
  notSent: "You are offline. Try that again once the connection is back.",
  withCause: (sentence: string, cause: string) => `${sentence} The server says: ${cause}.`,
};

/** Nothing that the page sends can earn these. */
type ForPrograms = "join_first" | "already_joined" | "wrong_method" | "practice_moved";

export const refusals: Record<Exclude<ErrorCode, ForPrograms>, string> = {
  bad_message: "That message could not be read.",
  bad_settings: "Those settings cannot be used.",
  bad_run: "That run cannot be stored.",
  bad_request: "That request could not be read.",
  too_large: "That is too long to send.",
  not_found: "There is nothing at this address. Check the link.",
  room_not_found: "No room has this code. Check it, or ask the host for a new link.",
  race_not_found: "No finished race has this link. Check it, or wait for the race to end.",
  foreign_origin: "Pages on other sites cannot use this server. Open the server’s own address.",
  join_timeout: "The connection was too slow. The page will try again.",
  name_missing: "Type a name with at least one visible character.",
  name_too_long: `That name is too long. Use at most ${n(MOST_NAME_CHARACTERS)} characters.`,
  names_are_generated: "This room hands out the names. Ask the host to change yours.",
  named_by_host: "The host chose your name. Ask them to change it.",
  unknown_token: "That seat is no longer in this room. Join again with a name.",
  watch_only: "This link is for watching. Ask the host for the link to play.",
  room_full: "This room is full. You can watch, or ask the host to make space.",
  room_locked: "The host has locked this room. You can watch, or ask them to unlock it.",
  removed: "The host removed you from this room.",
  new_group: "The host started a new group, so your seat was cleared.",
  left: "You left this room.",
  replaced: "Your seat is now open in another tab or on another device. Carry on there.",
  not_a_player: "Spectators cannot do that. Join as a player first.",
  not_host: "Only the host can do that.",
  stand_in: "You are only standing in, so that must wait for the room’s own host.",
  race_under_way: "A race is under way. Wait for it to end, or end it first.",
  not_racing: "There is no run under way for that. Wait for the next race.",
  nobody_to_race: "Nobody is here to race. Wait for a player, or race yourself.",
  no_such_player: "That player is not in this room.",
  player_away: "That player is away. Wait until they are connected.",
  host_seat: "That seat is the host’s, and only they can change it.",
  no_result: "That player has no result in this race.",
  seat_in_use: "That player is still connected. Only an absent seat can be given back.",
  reactions_off: "The host has turned reactions off.",
  too_many_pacers: "A room can have at most four computer racers. Remove one first.",
  too_many_moves: `A run can have at most ${moves(MOST_MOVES)}, so this one has ended. Race again.`,
  too_many_messages: "That was too fast for the server. Wait a moment.",
  too_many_rooms: "Too many rooms were created from your network. Wait a minute, then try again.",
  too_many_races: "Too many races were started or saved from your network. Wait a minute, then try again.",
  too_many_sockets: "Too many connections are open from your network. Close some tabs, then try again.",
  too_many_guesses: "Too many unknown codes were tried from your network. Wait a minute, then try again.",
  server_full: "The server is full. Try again in a few minutes.",
  restarting: "The server is restarting. Nothing is lost.",
  storage_failing:
    "The server cannot use its storage just now, so new seats and results must wait. Try again soon, or tell whoever runs it.",
  data_damaged: "The saved data for this link cannot be read. Tell whoever runs the server, or create a new room.",
  data_newer: "This room was saved by a newer version of the server. Tell whoever runs it to upgrade.",
};
