import { computed, type Signal, signal } from "@preact/signals";
import type { Board, PlayerId, Room } from "../generated/protocol";

/** A board, with the wire's durations turned into moments on this page's monotonic time. */
export type LiveBoard = Board & {
  startedAt?: number;
  idleAt?: number;
  /** The nearest to the goal that this player has been, and when they got there. */
  nearest: { left: number; at: number };
};

function liven(board: Board, before: LiveBoard | undefined, now: number): LiveBoard {
  const { clock_ms, running_ms, idle_in_ms, left } = board;
  // Every reading arrives a little late, so the earliest start that any implies is the truest.
  const startedAt = Math.min(before?.startedAt ?? Infinity, now - (running_ms ?? clock_ms ?? 0));
  return {
    ...board,
    startedAt: clock_ms === null ? undefined : startedAt,
    idleAt: idle_in_ms === undefined ? undefined : now + idle_in_ms,
    nearest: before && before.nearest.left <= left ? before.nearest : { left, at: now },
  };
}

/** The room as the server last told it. Each board is its own signal, so a move redraws one board and nothing else. */
export class LiveRoom {
  readonly watching = signal(0);
  private readonly latest: Signal<{ room: Room; at: number }>;
  private readonly boardsById = new Map<PlayerId, Signal<LiveBoard>>();
  private readonly playersById = computed(() => new Map(this.room.players.map((player) => [player.id, player])));
  private readonly standingsById = computed(() => new Map(this.room.standings.map((entry) => [entry.id, entry])));

  constructor(room: Room, now: number) {
    this.latest = signal({ room, at: now });
    this.replace(room, now);
  }

  get room() {
    return this.latest.value.room;
  }

  /** The settings of the race on the boards, which the host may since have changed for the next. */
  get raceSettings() {
    const { phase, settings, race_settings } = this.room;
    return phase === "countdown" ? settings : (race_settings ?? settings);
  }

  /** From the countdown to the results. */
  get underWay() {
    return this.room.phase === "countdown" || this.room.phase === "racing";
  }

  /** In the order that they entered the race. */
  get boards() {
    return this.room.boards.flatMap(({ id }) => this.boardsById.get(id) ?? []);
  }

  /** Whoever holds first place so far. */
  get leaders() {
    return this.room.standings.filter(({ place }) => place === 1);
  }

  board(id: PlayerId | null) {
    return this.boards.find((board) => board.peek().id === id);
  }

  player(id: PlayerId | null) {
    return id === null ? undefined : this.playersById.value.get(id);
  }

  standing(id: PlayerId | null) {
    return id === null ? undefined : this.standingsById.value.get(id);
  }

  name(id: PlayerId) {
    return (this.player(id) ?? this.standing(id))?.name ?? "A player who left";
  }

  remainingMs(of: "countdown_ms" | "time_left_ms", now: () => number) {
    const { room, at } = this.latest.value;
    return room[of] === undefined ? undefined : Math.max(0, room[of] - (now() - at));
  }

  replace(room: Room, now: number) {
    if (room.race !== this.room.race) this.boardsById.clear();
    this.latest.value = { room, at: now };
    this.watching.value = room.watching;
    this.update(room.boards, now);
  }

  update(boards: Board[], now: number) {
    for (const board of boards) {
      const known = this.boardsById.get(board.id);
      if (known) known.value = liven(board, known.peek(), now);
      else this.boardsById.set(board.id, signal(liven(board, undefined, now)));
    }
  }
}
