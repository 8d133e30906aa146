import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { classicStart } from "../board/rules";
import { nowByFrames } from "../browser/time";
import type { Playback } from "../generated/protocol";
import { Track } from "../replay/track";
import type { LiveBoard, LiveRoom } from "./live-room";

type BoardSignal = ReadonlySignal<LiveBoard>;

/** Ghosts and pacers come from the server already finished. This plays their runs against the viewer's clock. */
export class Playbacks {
  readonly latest = signal<{ race: number; runs: Playback[] }>();
  private readonly played = new WeakMap<BoardSignal, BoardSignal>();
  /** When the viewer's clock started: their own if they race, and otherwise the earliest starter's. */
  private readonly startedAt = computed(() => {
    const own = this.ownClock();
    if (own) return own.startedAt;
    const starts = this.live.boards.flatMap(({ value }) => (value.playback ? [] : (value.startedAt ?? [])));
    return starts.length > 0 ? Math.min(...starts) : undefined;
  });

  constructor(
    private readonly live: LiveRoom,
    private readonly ownClock: () => { startedAt?: number } | undefined,
  ) {}

  /** The board as the viewer should see it now. A live player's is returned as it is. */
  shown(board: BoardSignal) {
    if (!board.peek().playback) return board;
    const played = this.played.get(board) ?? this.play(board);
    this.played.set(board, played);
    return played;
  }

  private play(whole: BoardSignal): BoardSignal {
    const track = computed(() => {
      const { race, start = classicStart(this.live.raceSettings.disks) } = this.live.room;
      const { id, result } = whole.value;
      const runs = this.latest.value?.race === race ? this.latest.value.runs : [];
      const moves = runs.find((run) => run.id === id)?.moves ?? [];
      return new Track({ id, start, moves, minimum: result?.minimum ?? 0, result: moves.length > 0 ? result : null });
    });
    const made = computed(() => {
      const startedAt = this.startedAt.value;
      return startedAt === undefined ? 0 : track.value.madeBy(nowByFrames() - startedAt);
    });
    return computed(() => {
      if (this.live.room.phase === "results") return whole.value;
      const { playback, nearest } = whole.value;
      return { ...track.value.boardAfter(made.value), playback, nearest, startedAt: this.startedAt.value };
    });
  }
}
