import { batch, computed, signal } from "@preact/signals";
import type {
  Board,
  ClientMessage,
  Move,
  PlayerId,
  ServerMessage,
  SettingsChange,
  Step,
  Welcome,
} from "../generated/protocol";
import { now } from "../platform/time";
import { t } from "../text/catalogue";
import { nameOf } from "../text/names";
import { explain } from "../text/problems";
import { notify } from "../ui/notices";
import type { Connection } from "./connection";
import { LiveRoom } from "./live-room";
import { RoomRace } from "./room-race";
import { RoomRun } from "./room-run";
import type { SeatRun } from "./seats";
import { Watchdog } from "./watchdog";

/** One person's presence in a room, from the first welcome on: what they know, and what they can do. */
export class Session {
  readonly live: LiveRoom;
  readonly race: RoomRace;
  readonly reactions = signal<Extract<ServerMessage, { type: "reactions" }>>();
  readonly isHost = computed(() => this.you !== null && this.you === this.room.host);
  readonly isOwner = computed(() => this.you === this.room.owner);
  readonly isStandIn = computed(() => this.isHost.value && this.room.absent_host !== undefined && !this.isOwner.value);
  /** The host in their own right, who may do more than a stand-in. */
  readonly isFullHost = computed(() => this.isHost.value && !this.isStandIn.value);
  readonly hasUnsentMoves = computed(() => this.race.running && this.race.run?.isAhead === true);
  /** The race that has been asked for, until the server refuses it or the request may have been lost. */
  private askedForRace?: number;
  private readonly watchdog = new Watchdog(
    () => this.connection.online.value && this.hasUnsentMoves.value,
    () => this.connection.rejoin(),
  );

  constructor(
    readonly connection: Connection,
    welcome: Welcome,
    saved?: SeatRun,
  ) {
    const { you, room } = welcome;
    this.live = new LiveRoom(room, now());
    // Offline, the move waits in the run until the next welcome.
    this.race = new RoomRace(this.live, (run) => {
      this.sendMoves(run.movesAfter(run.steps.value.length - 1));
      this.watchdog.arm();
    });
    this.race.seat.value = you;
    if (room.start && saved?.you === you && saved.race === room.race) {
      this.race.ownRun.value = new RoomRun(room.race, room.start);
      this.race.run?.restore(saved, room.time_limit_ms);
    }
    this.receive({ type: "welcome", ...welcome });
  }

  get room() {
    return this.live.room;
  }

  /** Null for a spectator. */
  get you() {
    return this.race.you;
  }

  /** Undefined for a spectator, and for a host who never gave a name. */
  get player() {
    return this.live.player(this.you);
  }

  /** What someone is called just now, for the screen. */
  nameOf(id: PlayerId) {
    const player = this.live.player(id);
    return player ? nameOf(player) : t.names.gone;
  }

  /** Tells whether the race that is under way now still is. */
  whileThisRace() {
    const { race } = this.room;
    return () => this.live.underWay && this.room.race === race;
  }

  get isClockRunning() {
    return this.race.running && this.race.run?.origin.value !== undefined;
  }

  /** What a later page needs to carry on, while the player's clock runs. */
  savedRun(): SeatRun | undefined {
    const { you, run } = this.race;
    return you !== null && run && this.isClockRunning ? { you, race: run.race, ...run.save() } : undefined;
  }

  send(message: ClientMessage) {
    const isSent = this.connection.send(message);
    if (!isSent) notify(t.connection.notSent);
    return isSent;
  }

  /** Starts the next race, once however often it is asked before the answer comes. */
  start(change?: SettingsChange) {
    const next = this.room.race + 1;
    if (this.live.underWay || this.askedForRace === next) return;
    if (change) this.send({ type: "settings", ...change });
    if (this.send({ type: "start" })) this.askedForRace = next;
  }

  receive(message: ServerMessage) {
    const at = now();
    if (message.type === "error" || message.type === "welcome") this.askedForRace = undefined;
    batch(() => {
      switch (message.type) {
        case "welcome":
          if (message.you !== this.you || message.seat_given) this.race.ownRun.value = undefined;
          this.race.seat.value = message.you;
          this.live.replace(message.room, at);
          this.followRace();
          this.resume(message.moves, at);
          if (message.seat_given && this.player) notify(t.room.seatGiven(nameOf(this.player)));
          return this.acknowledge(message.room.boards, at);
        case "room":
          this.live.replace(message.room, at);
          this.followRace();
          return this.acknowledge(message.room.boards, at);
        case "progress":
          if (message.race !== this.room.race) return;
          this.live.update(message.boards, at);
          return this.acknowledge(message.boards, at);
        case "rejected":
          // `not_racing` may be about the previous race; if it is about this one, the room says so too.
          if (message.reason === "out_of_order") this.connection.rejoin();
          else if (message.reason !== "not_racing") this.race.run?.dropFrom(message.n);
          return;
        case "playbacks":
          this.race.playbacks.value = message;
          return;
        case "watching":
          this.live.watching.value = message.count;
          return;
        case "reactions":
          this.reactions.value = message;
          return;
        case "error":
          notify(explain(message));
      }
    });
  }

  private sendMoves(moves: Move[]) {
    for (const move of moves) this.connection.send({ type: "move", ...move });
  }

  private followRace() {
    const { number, start, board, run, ownRun } = this.race;
    if (!start || !board) ownRun.value = undefined;
    else if (run?.race !== number) {
      ownRun.value = new RoomRun(number, start);
      this.watchdog.restart();
    }
  }

  private resume(held: Step[], at: number) {
    const { run, running } = this.race;
    const missing = run?.reconcile(held, at) ?? [];
    if (running) this.sendMoves(missing);
    else run?.dropFrom(held.length + 1);
    this.watchdog.restart();
  }

  private acknowledge(boards: Board[], at: number) {
    const { run } = this.race;
    const mine = boards.find(({ id }) => id === this.you);
    if (!run || !mine) return;
    if (mine.running_ms !== undefined) run.catchUp(mine.running_ms, at);
    if (mine.moves > run.acknowledged.value) {
      run.acknowledged.value = mine.moves;
      this.watchdog.restart();
    }
  }
}
