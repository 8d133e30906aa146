import { computed, type Signal, signal } from "@preact/signals";
import type { Board, Player, PlayerId, Room } from "../generated/protocol";
import type { Deadline, LiveBoard } from "../model/race";

export type Person = Player & { has_left?: boolean };

function liven(board: Board, before: LiveBoard | undefined, now: number): LiveBoard {
  const { clock_ms, running_ms, idle_in_ms, left } = board;
  // Every reading arrives a little late, so the earliest start that any implies is the truest.
  const startedAt = Math.min(before?.startedAt ?? Infinity, now - (running_ms ?? clock_ms ?? 0));
  return {
    ...board,
    startedAt: clock_ms === null ? undefined : startedAt,
    idleAt: idle_in_ms === undefined ? undefined : now + idle_in_ms,
    nearest: before?.nearest && before.nearest.left <= left ? before.nearest : { left, at: now },
  };
}

/** The room as the server last told it. */
export class LiveRoom {
  readonly watching = signal(0);
  private readonly latest: Signal<{ room: Room; at: number }>;
  private readonly boardsById = new Map<PlayerId, Signal<LiveBoard>>();
  private readonly peopleById = computed(() => new Map(this.people.map((person) => [person.id, person])));

  constructor(room: Room, now: number) {
    this.latest = signal({ room, at: now });
    this.replace(room, now);
  }

  get room() {
    return this.latest.value.room;
  }

  /** Everyone in the group, with those who left or have long been away. */
  get people(): Person[] {
    const { players, absent = [] } = this.room;
    return [...players, ...absent.map((score) => ({ ...score, connected: false }))];
  }

  /** From the countdown to the results. */
  get underWay() {
    return this.room.phase === "countdown" || this.room.phase === "racing";
  }

  /** In the order that they entered the race. */
  get boards() {
    return this.room.boards.flatMap(({ id }) => this.boardsById.get(id) ?? []);
  }

  player(id: PlayerId | null) {
    return id === null ? undefined : this.peopleById.value.get(id);
  }

  remainingMs(of: Deadline, now: () => number) {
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
