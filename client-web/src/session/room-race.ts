import { computed, signal } from "@preact/signals";
import type { Peg, Playback, PlayerId } from "../generated/protocol";
import { playBack } from "../model/playback";
import { type BoardSignal, type Deadline, Race } from "../model/race";
import { streaming } from "../platform/preferences";
import { plainName } from "../text/names";
import type { LiveRoom } from "./live-room";
import type { RoomRun } from "./room-run";

/** A room's current or latest race, for a player or a spectator. */
export class RoomRace extends Race {
  readonly seat = signal<PlayerId | null>(null);
  readonly ownRun = signal<RoomRun>();
  readonly playbacks = signal<{ race: number; runs: Playback[] }>();
  private readonly played = new WeakMap<BoardSignal, BoardSignal>();
  private readonly ownBoard = computed(() => this.live.boards.find((board) => board.peek().id === this.you)?.value);
  /** What computer racers run against: the viewer's own clock if they race, and otherwise the earliest starter's. */
  private readonly startedAt = computed(() => {
    const own = this.run?.origin.value;
    if (this.running || own !== undefined) return own;
    const starts = this.live.boards.flatMap(({ value }) => (value.playback ? [] : (value.startedAt ?? [])));
    return starts.length > 0 ? Math.min(...starts) : undefined;
  });

  constructor(
    private readonly live: LiveRoom,
    private readonly onMove: (run: RoomRun) => void,
  ) {
    super();
  }

  get number() {
    return this.live.room.race;
  }

  get phase() {
    return this.live.room.phase;
  }

  /** Those of the race on the boards, which the host may since have changed for the next. */
  get settings() {
    const { phase, settings, race_settings } = this.live.room;
    return phase === "countdown" || phase === "lobby" ? settings : (race_settings ?? settings);
  }

  get start() {
    return this.live.room.start;
  }

  get minimum() {
    return this.live.room.minimum;
  }

  get standings() {
    return this.live.room.standings;
  }

  get boards(): BoardSignal[] {
    return this.live.boards.map((board) => (board.peek().playback ? this.playedBack(board) : board));
  }

  override get you() {
    return this.seat.value;
  }

  override get board() {
    return this.ownBoard.value;
  }

  override get run() {
    return this.ownRun.value;
  }

  /** For the host's eyes alone, and a streaming host's screen is everyone's. */
  override get showsStuck() {
    return this.you !== null && this.you === this.live.room.host && !streaming.value;
  }

  override move(from: Peg, to: Peg, at: number) {
    super.move(from, to, at);
    if (this.run) this.onMove(this.run);
  }

  override name(id: PlayerId) {
    const named = this.standing(id) ?? this.live.player(id);
    return named ? plainName(named) : super.name(id);
  }

  override isAway(id: PlayerId) {
    return !this.live.player(id)?.connected;
  }

  override remainingMs(until: Deadline, now: () => number) {
    return this.live.remainingMs(until, now);
  }

  private playedBack(whole: BoardSignal): BoardSignal {
    const recorded = () => {
      const runs = this.playbacks.value?.race === this.number ? this.playbacks.value.runs : [];
      return runs.find(({ id }) => id === whole.peek().id)?.moves ?? [];
    };
    const board = this.played.get(whole) ?? playBack(this, whole, recorded, () => this.startedAt.value);
    this.played.set(whole, board);
    return board;
  }
}
