import { batch, computed, signal } from "@preact/signals";
import type { PlayerId, Replay } from "../generated/protocol";
import { type BoardSignal, type LiveBoard, Race } from "./race";
import { BEFORE_THE_START, Track } from "./track";

/** Plays a replay's runs together, with every clock starting at zero. */
export class ReplayRace extends Race {
  readonly number;
  readonly phase = "replay";
  readonly settings;
  readonly start;
  readonly minimum;
  readonly standings;
  readonly boards: BoardSignal[];
  private readonly tracks = new Map<PlayerId, Track>();
  readonly durationMs: number;
  readonly ms = signal(BEFORE_THE_START);
  readonly playing = signal(false);
  readonly speed = signal(1);
  readonly selected;
  /** Moves can share a millisecond, so stepping counts the selected run's moves rather than trusting the time. */
  private readonly stepped = signal<{ id: PlayerId; n: number }>();
  readonly selectedMade = computed(() => this.made(this.selected.value));

  constructor(
    readonly replay: Replay,
    selected: PlayerId,
  ) {
    super();
    this.number = replay.race;
    this.settings = replay.settings;
    this.start = replay.start;
    this.minimum = replay.minimum;
    this.standings = replay.standings;
    this.durationMs = durationOf(replay);
    this.selected = signal(selected);
    this.boards = replay.standings.map(({ id, playback }) => {
      const made = computed(() => this.made(id));
      return computed(() => ({ ...this.track(id).boardAfter(made.value), playback }));
    });
  }

  override isOver({ id, moves }: LiveBoard) {
    return moves === this.track(id).length;
  }

  override clockMs() {
    return this.ms.value;
  }

  private track(id: PlayerId) {
    const { runs, standings, start, minimum } = this.replay;
    let track = this.tracks.get(id);
    if (!track) {
      const moves = runs.find((run) => run.id === id)?.moves ?? [];
      const result = standings.find((standing) => standing.id === id)?.result;
      track = new Track({ id, moves, start, minimum, result });
      this.tracks.set(id, track);
    }
    return track;
  }

  private made(id: PlayerId) {
    const stepped = this.stepped.value;
    return stepped?.id === id ? stepped.n : this.track(id).madeBy(this.ms.value);
  }

  seek(ms: number) {
    batch(() => {
      this.stepped.value = undefined;
      this.ms.value = Math.min(ms, this.durationMs);
      if (ms >= this.durationMs) this.playing.value = false;
    });
  }

  /** Pauses with `n` of the selected run's moves made. */
  stepTo(n: number) {
    const id = this.selected.value;
    const track = this.track(id);
    if (n < 0 || n > track.length) return;
    batch(() => {
      this.playing.value = false;
      this.stepped.value = { id, n };
      this.ms.value = track.msAt(n);
    });
  }

  toggle() {
    if (this.ms.value >= this.durationMs) this.seek(BEFORE_THE_START);
    this.playing.value = !this.playing.value;
  }

  advance(realMs: number) {
    this.seek(this.ms.value + realMs * this.speed.value);
  }
}

export const durationOf = ({ runs }: Replay) =>
  Math.max(0, ...runs.map(({ moves }) => moves[moves.length - 1]?.at_ms ?? 0));
