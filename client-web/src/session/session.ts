import { batch, computed, signal } from "@preact/signals";
import type {
  Board,
  ClientMessage,
  Hint,
  Peg,
  PlayerId,
  RaceId,
  ServerMessage,
  Step,
  Welcome,
} from "../generated/protocol";
import type { Connection } from "../net/connection";
import { notify } from "../ui/notices";
import { LiveRoom } from "./live-room";
import { Playbacks } from "./playbacks";
import { Run } from "./run";
import { Watchdog } from "./watchdog";

/** A run as it is put aside for a reload. */
export type SavedRun = { you: PlayerId; race: number; steps: Step[] };

/** One person's presence in a room, from the first welcome on: what they know, and what they can do. */
export class Session {
  readonly live: LiveRoom;
  /** Null for a spectator. */
  readonly you = signal<PlayerId | null>(null);
  readonly run = signal<Run>();
  readonly shared = signal<RaceId>();
  readonly hint = signal<Hint>();
  readonly reactions = signal<Extract<ServerMessage, { type: "reactions" }>>();
  readonly isHost = computed(() => this.you.value !== null && this.you.value === this.room.host);
  /** The server's view of the player's own board. */
  readonly board = computed(() => this.live.board(this.you.value)?.value);
  /** The player is in the race under way, and the server has not yet closed their run. */
  readonly running = computed(() => {
    const board = this.board.value;
    return this.room.phase === "racing" && board !== undefined && !board.result && !board.gave_up;
  });
  private readonly playbacks: Playbacks;
  private readonly watchdog = new Watchdog(
    () => this.running.value && this.connection.online.value && this.run.value?.isAhead === true,
    () => this.connection.rejoin(),
  );

  constructor(
    readonly connection: Connection,
    welcome: Welcome,
    saved?: SavedRun,
  ) {
    const { you, room } = welcome;
    this.live = new LiveRoom(room, performance.now());
    this.playbacks = new Playbacks(this.live, () => this.ownClock());
    this.you.value = you;
    if (room.start && saved?.you === you && saved.race === room.race) {
      this.run.value = new Run(room.race, room.start, saved.steps, performance.now());
    }
    this.receive({ type: "welcome", ...welcome });
  }

  get room() {
    return this.live.room;
  }

  /** Undefined for a spectator, and for a host who never gave a name. */
  get player() {
    return this.live.player(this.you.value);
  }

  /** The player holds first place, and shares it with nobody. */
  get leadsAlone() {
    const { leaders } = this.live;
    return leaders.length === 1 && leaders[0]?.id === this.you.value;
  }

  /** Every board as this viewer should see it, in the order of entry. */
  get boards() {
    return this.live.boards.map((board) => this.playbacks.shown(board));
  }

  send(message: ClientMessage) {
    if (!this.connection.send(message)) notify("You are offline. Try that again once the connection is back.");
  }

  /** Offline, the move waits in the run until the next welcome. */
  move(from: Peg, to: Peg, at: number) {
    const move = this.run.value?.add(from, to, at);
    if (move) this.connection.send({ type: "move", ...move });
    this.watchdog.arm();
  }

  receive(message: ServerMessage) {
    const now = performance.now();
    batch(() => {
      switch (message.type) {
        case "welcome":
          if (message.you !== this.you.value) this.run.value = undefined;
          this.you.value = message.you;
          this.live.replace(message.room, now);
          this.followRace(now);
          this.resume(message.moves, now);
          return this.acknowledge(message.room.boards, now);
        case "room":
          this.live.replace(message.room, now);
          this.followRace(now);
          return this.acknowledge(message.room.boards, now);
        case "progress":
          if (message.race !== this.room.race) return;
          this.live.update(message.boards, now);
          return this.acknowledge(message.boards, now);
        case "rejected":
          // `not_racing` may be about the previous race; if it is about this one, the room says so too.
          if (message.reason === "out_of_order") this.connection.rejoin();
          else if (message.reason !== "not_racing") this.run.value?.dropFrom(message.n);
          return;
        case "playbacks":
          this.playbacks.latest.value = message;
          return;
        case "shared":
          this.shared.value = message.race_id;
          return;
        case "hint":
          this.hint.value = message;
          return;
        case "watching":
          this.live.watching.value = message.count;
          return;
        case "reactions":
          this.reactions.value = message;
          return;
        case "error":
          if (message.code !== "restarting") notify(message.message);
      }
    });
  }

  /** Someone who gave up without a move has no clock, and watches as a spectator does. */
  private ownClock() {
    const startedAt = this.run.value?.origin.value;
    return this.running.value || startedAt !== undefined ? { startedAt } : undefined;
  }

  private followRace(now: number) {
    const { race, start } = this.room;
    if (!start || !this.board.value) this.run.value = undefined;
    else if (this.run.value?.race !== race) {
      this.run.value = new Run(race, start, [], now);
      this.watchdog.restart();
    }
  }

  private resume(held: Step[], now: number) {
    const missing = this.run.value?.reconcile(held, now) ?? [];
    if (this.running.value) for (const move of missing) this.connection.send({ type: "move", ...move });
    else this.run.value?.dropFrom(held.length + 1);
    this.watchdog.restart();
  }

  private acknowledge(boards: Board[], now: number) {
    const run = this.run.value;
    const mine = boards.find(({ id }) => id === this.you.value);
    if (!run || !mine) return;
    if (mine.running_ms !== undefined) run.catchUp(mine.running_ms, now);
    if (mine.moves > run.acknowledged.value) {
      run.acknowledged.value = mine.moves;
      this.watchdog.restart();
    }
  }
}
