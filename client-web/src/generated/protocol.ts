// Generated from the protocol crate by `REGENERATE=1 cargo test`.

export type Absentee = {
/**
 * They gave up their seat, and can come back only as a new player.
 */
has_left?: boolean, id: PlayerId, wins: number, points: number, name: string,
/**
 * Set if the server made the name up.
 */
name_code?: NameCode, };

export type Analysis = { cause: Cause,
/**
 * `cause`, as an English sentence.
 */
verdict: string, mistakes: Array<Mistake>,
/**
 * Up to three, longest first.
 */
pauses: Array<Pause>,
/**
 * Largest disk first. A disk that began in its final place and stayed there is left out.
 */
splits: Array<DiskSplit>,
/**
 * Null before the clock has run.
 */
moves_per_second: number | null, };

export type Animal = "badger" | "bison" | "crane" | "dolphin" | "falcon" | "finch" | "gecko" | "heron" | "ibis" | "koala" | "lemur" | "llama" | "lynx" | "marten" | "orca" | "otter" | "owl" | "panda" | "penguin" | "puffin" | "robin" | "tiger" | "toucan" | "wombat";

export type BestRun = { settings: Settings, result: RunResult, race_id: RaceId, name: string,
/**
 * Set if the server made the name up.
 */
name_code?: NameCode, };

export type Board = { id: PlayerId,
/**
 * Left out while a progress-only race runs.
 */
pegs?: Pegs, moves: number,
/**
 * The fewest moves that finish from here.
 */
left: number,
/**
 * The player's clock at their latest move; null before the first.
 */
clock_ms: number | null,
/**
 * The player's clock as of now, while it runs. Only in a Room.
 */
running_ms?: number, result?: RunResult,
/**
 * The best rating still in reach; left out while that is perfect.
 */
best_rating?: Rating, split?: Split,
/**
 * Someone has finished, and this player can still take first place.
 */
can_win?: boolean,
/**
 * A warning: without a move in this time, the race stops waiting for this player. 0 once it has.
 */
idle_in_ms?: number, gave_up?: boolean,
/**
 * Set for a ghost or pacer, which has its whole run from the start.
 */
playback?: PlaybackKind, };

/**
 * What cost a run the most.
 */
export type Cause = { "kind": "no_move" } | { "kind": "wrong_turns", wasted: number, ms: number, n: number, } | { "kind": "pauses", ms: number, n: number, } | { "kind": "pace" } | { "kind": "stopped", left: number, };

export type Challenge = { race_id: RaceId, id: PlayerId, };

export type ClientMessage = { "type": "join" } & Join | { "type": "move" } & Move | { "type": "ping" } | { "type": "give_up" } | { "type": "rename", id?: PlayerId, name: string, } | { "type": "sit_out" } | { "type": "sit_in" } | { "type": "leave" } | { "type": "react", reaction: Reaction, } | { "type": "start" } | { "type": "end" } | { "type": "settings" } & SettingsChange | { "type": "options" } & OptionsChange | { "type": "add_pacer", level: PacerLevel, } | { "type": "remove", id: PlayerId, } | { "type": "void", id: PlayerId, voided: boolean, } | { "type": "hand_over", id: PlayerId, } | { "type": "give_seat", id: PlayerId, to: PlayerId, } | { "type": "new_group" } | { "type": "new_code" };

/**
 * A play code of 8 characters, or a watch code of 10.
 */
export type Code = string;

/**
 * The body of `POST /api/rooms`.
 */
export type CreateRoom = {
/**
 * Whoever holds it is the owner. Without one, the first player is.
 */
token?: Token, pacers?: Array<PacerLevel>, disks?: Disks, rank_by?: RankBy, layout?: Layout, time_limit_s?: TimeLimit, progress_only?: boolean, };

export type CreatedRoom = { code: Code, watch_code: Code, };

/**
 * Move `n` put `disk` in its final place for good.
 */
export type DiskSplit = { disk: number, n: number, at_ms: number, };

/**
 * How many disks a puzzle has: 3 to 10.
 */
export type Disks = number;

export type EndedBy = "everyone" | "host" | "time_limit" | "idle";

export type ErrorCode = "bad_message" | "bad_settings" | "bad_run" | "bad_request" | "too_large" | "not_found" | "wrong_method" | "room_not_found" | "race_not_found" | "foreign_origin" | "join_first" | "join_timeout" | "already_joined" | "name_missing" | "name_too_long" | "names_are_generated" | "named_by_host" | "unknown_token" | "watch_only" | "room_full" | "room_locked" | "removed" | "new_group" | "left" | "replaced" | "not_a_player" | "not_host" | "stand_in" | "race_under_way" | "not_racing" | "nobody_to_race" | "no_such_player" | "player_away" | "host_seat" | "no_result" | "seat_in_use" | "practice_moved" | "reactions_off" | "too_many_pacers" | "too_many_moves" | "too_many_messages" | "too_many_rooms" | "too_many_races" | "too_many_sockets" | "too_many_guesses" | "server_full" | "restarting" | "storage_failing" | "data_damaged" | "data_newer";

export type Join = {
/**
 * For a new seat. A seat that has a name keeps it.
 */
name?: string, role?: Role,
/**
 * Takes its seat back if the room knows it; otherwise it becomes the new seat's token.
 */
token?: Token,
/**
 * A random number that the client draws once per page load.
 */
tab?: number,
/**
 * An automatic reconnection: refused with `replaced` if another `tab` has taken the seat since.
 */
resume?: boolean, };

export type Layout = "classic" | "scramble";

export type Mark = "device_timed" | "machine_speed" | "assisted" | "voided";

/**
 * Move `n` wasted 1 or 2 moves. The best was `disk` from `from` to `to`.
 */
export type Mistake = { n: number, waste: number, disk: number, from: Peg, to: Peg, };

export type Mood = "bold" | "brave" | "breezy" | "bright" | "calm" | "cheery" | "cosmic" | "curious" | "daring" | "eager" | "gentle" | "jolly" | "keen" | "lively" | "lucky" | "merry" | "mighty" | "nimble" | "plucky" | "snappy" | "steady" | "sunny" | "swift" | "zesty";

export type Move = { race: number,
/**
 * The moves so far, plus one. A lower number is a repeat and is ignored.
 */
n: number, from: Peg, to: Peg,
/**
 * Whole milliseconds on the sender's monotonic clock since its first move of this race.
 */
at_ms?: number, };

export type NameCode = {
/**
 * Tells it from others of the same name, from 2 up.
 */
number?: number, } & ({ "kind": "computer", level: PacerLevel, } | { "kind": "nickname", mood: Mood, animal: Animal, } | { "kind": "previous_best" } | { "kind": "removed" });

export type Options = {
/**
 * No new seats. Those who have one can return, and anyone can watch.
 */
locked: boolean,
/**
 * The room names the players, and they cannot rename themselves.
 */
generated_names: boolean,
/**
 * Nobody stands in while the host is away. Until it is set, it holds for a host who does not race.
 */
keep_host: boolean, reactions: boolean, };

/**
 * Options that are left out stay as they are.
 */
export type OptionsChange = { locked?: boolean, generated_names?: boolean, keep_host?: boolean, reactions?: boolean, };

/**
 * A computer racer that enters each of the room's races with a fresh run.
 */
export type Pacer = { id: PlayerId, level: PacerLevel, name: string,
/**
 * Set if the server made the name up.
 */
name_code?: NameCode, };

export type PacerLevel = "beginner" | "casual" | "skilled" | "expert";

/**
 * An entry of `GET /api/rooms/{code}/races`, newest first.
 */
export type PastRace = { id: RaceId,
/**
 * Its number within the room.
 */
race: number,
/**
 * Milliseconds since 1970 on the server's calendar; for display only.
 */
ended_at: number, settings: Settings, standings: Array<Standing>, };

/**
 * An unusually long wait before move `n`.
 */
export type Pause = { n: number, ms: number, };

/**
 * One of the three pegs: 0, 1 or 2 from the left.
 */
export type Peg = 0 | 1 | 2;

/**
 * The disks on each peg, bottom first. Disk 1 is the smallest.
 */
export type Pegs = [number[], number[], number[]];

export type Phase = "lobby" | "countdown" | "racing" | "results";

/**
 * A pacer's whole run, for the page to play against the viewer's clock.
 */
export type Playback = { id: PlayerId, moves: Array<PlaybackMove>, };

/**
 * A racer that is no live player.
 */
export type PlaybackKind = "ghost" | "pacer";

/**
 * A progress-only race leaves out the pegs.
 */
export type PlaybackMove = { from?: Peg, to?: Peg, at_ms: number, left: number, };

export type Player = { id: PlayerId, connected: boolean, sitting_out?: boolean,
/**
 * First places in races with at least one rival.
 */
wins?: number,
/**
 * One for each finish, and one for each rival beaten.
 */
points?: number, name: string,
/**
 * Set if the server made the name up.
 */
name_code?: NameCode, };

/**
 * A seat's number, never reused within its room.
 */
export type PlayerId = number;

/**
 * The body of `POST /api/runs`: a run that was played to its end on the sender's device.
 */
export type PostedRun = { name: string, start: Pegs, moves: Array<Step>,
/**
 * A hint was used.
 */
assisted?: boolean, rank_by?: RankBy,
/**
 * A stored run that it raced against.
 */
challenge?: Challenge,
/**
 * An earlier run of the sender's that it raced against, from the same start.
 */
ghost?: Array<Step>, };

export type Problem = { code: ErrorCode, message: string, };

/**
 * Unguessable, and leads to neither of the room's codes.
 */
export type RaceId = string;

export type RankBy = "time" | "moves";

export type Rating = "perfect" | "excellent" | "good" | "fair" | "keep_trying";

/**
 * The most moves that earn each rating from the classic start.
 */
export type RatingLimits = { disks: Disks, perfect: number, excellent: number, good: number, fair: number, };

export type Reaction = "clap" | "fire" | "wow" | "laugh" | "heart";

export type Reason = "empty_peg" | "same_peg" | "larger_on_smaller" | "out_of_order" | "not_racing";

/**
 * The answer to `GET /api/races/{id}`.
 */
export type Replay = { start: Pegs, minimum: number,
/**
 * In the order they entered the race.
 */
runs: Array<ReplayRun>, id: RaceId,
/**
 * Its number within the room.
 */
race: number,
/**
 * Milliseconds since 1970 on the server's calendar; for display only.
 */
ended_at: number, settings: Settings, standings: Array<Standing>, };

export type ReplayMove = { from: Peg, to: Peg, at_ms: number,
/**
 * After this move.
 */
left: number, };

export type ReplayRun = { id: PlayerId,
/**
 * The first is at 0, and the last of a finished run at its `time_ms`.
 */
moves: Array<ReplayMove>, analysis: Analysis, };

export type Role = "player" | "spectator";

export type Room = {
/**
 * The play code, or the watch code for a reader who does not hold the play code.
 */
code: Code,
/**
 * `code` has been replaced, and admits only seats. This one was away then, and is not told the new code.
 */
code_replaced?: boolean, watch_code: Code, phase: Phase,
/**
 * The number of the current or latest race; 0 before the first.
 */
race: number, race_id: RaceId | null,
/**
 * Whoever may act as host now. A host who never gave a name is not among `players`.
 */
host: PlayerId | null,
/**
 * The room's own host, while `host` is a stand-in.
 */
absent_host?: PlayerId,
/**
 * The creator's seat, if they have one. They may always take the host's role back.
 */
owner?: PlayerId,
/**
 * For the next race, or the one under way.
 */
settings: Settings, options: Options,
/**
 * The limit that `settings` come to.
 */
time_limit_ms: number,
/**
 * The settings of the race that `boards` and `standings` belong to.
 */
race_settings?: Settings,
/**
 * The starting position, once racing.
 */
start?: Pegs,
/**
 * The fewest moves from `start`.
 */
minimum?: number,
/**
 * What is left of the countdown.
 */
countdown_ms?: number,
/**
 * What is left of the time limit, while racing.
 */
time_left_ms?: number,
/**
 * What ended the race, with its results.
 */
ended_by?: EndedBy,
/**
 * In the order they joined.
 */
players: Array<Player>,
/**
 * The group's other people: those who have long been away, or have left.
 */
absent?: Array<Absentee>, pacers: Array<Pacer>,
/**
 * In the order they entered the race.
 */
boards: Array<Board>,
/**
 * Everyone in the race, best first. Provisional until the phase is `results`.
 */
standings: Array<Standing>,
/**
 * The group's best run for each disk count, layout and way of ranking that it has raced.
 */
best_runs: Array<BestRun>, watching: number, };

export type RunResult = { time_ms: number, moves: number, minimum: number, rating: Rating, marks?: Array<Mark>,
/**
 * What the player's device measured, where that is not `time_ms`.
 */
device_ms?: number, };

/**
 * The answer to `GET /api/server`.
 */
export type ServerInfo = { version: string,
/**
 * Identifies the page that this server ships.
 */
build: string,
/**
 * Where others on the same network reach this server. Told only to a page opened on the server's own machine.
 */
lan_url: string | null,
/**
 * The address for shared links, if the operator set one. It ends in a slash.
 */
public_url: string | null, ratings: Array<RatingLimits>, };

export type ServerMessage = { "type": "welcome" } & Welcome | { "type": "room", room: Room, } | { "type": "progress", race: number, boards: Array<Board>, } | { "type": "rejected", n: number, reason: Reason, board: Board, } | { "type": "playbacks", race: number, runs: Array<Playback>, } | { "type": "watching", count: number, } | { "type": "reactions", counts: { [key in Reaction]?: number }, } | { "type": "error" } & Problem | { "type": "pong" };

export type Settings = { disks: Disks, rank_by: RankBy, layout: Layout, time_limit_s?: TimeLimit,
/**
 * Boards carry no pegs until the race ends, so that nobody copies.
 */
progress_only?: boolean, };

/**
 * Settings that are left out stay as they are.
 */
export type SettingsChange = { disks?: Disks, rank_by?: RankBy, layout?: Layout, time_limit_s?: TimeLimit, progress_only?: boolean, };

/**
 * A player's clock against the best rival's, at the point where that rival was equally far from the goal.
 */
export type Split = {
/**
 * The rival.
 */
id: PlayerId,
/**
 * Negative when the player is ahead.
 */
ms: number, };

export type Standing = { id: PlayerId, place: number | null, result: RunResult | null, moves: number, left: number, gave_up?: boolean,
/**
 * Set for a ghost or pacer, which has its whole run from the start.
 */
playback?: PlaybackKind, name: string,
/**
 * Set if the server made the name up.
 */
name_code?: NameCode, };

/**
 * A move that was made.
 */
export type Step = { from: Peg, to: Peg, at_ms: number, };

/**
 * Seconds that a race may last, from 5 to 14,400. With 0, the disk count decides.
 */
export type TimeLimit = number;

/**
 * 32 to 64 URL-safe characters.
 */
export type Token = string;

export type Welcome = {
/**
 * Null for a spectator.
 */
you: PlayerId | null,
/**
 * Left out for a spectator, and after `give_seat`, where the client's token stays valid.
 */
token?: Token,
/**
 * The host has just moved this player into another seat, and merged the two.
 */
seat_given?: boolean, room: Room,
/**
 * The moves that the server holds for this seat in the current race.
 */
moves: Array<Step>,
/**
 * Identifies the page that this server ships. A page from another build reloads.
 */
build: string, };
