import { batch, computed, signal } from "@preact/signals";
import type { PlayerId, Replay } from "../generated/protocol";
import { BEFORE_THE_START, Track } from "./track";

/** Plays a replay's runs together, with every clock starting at zero. */
export class ReplayPlayer {
  readonly tracks: Map<PlayerId, Track>;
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
    const { runs, standings, start, minimum } = replay;
    const resultOf = (id: PlayerId) => standings.find((standing) => standing.id === id)?.result;
    this.tracks = new Map(
      runs.map(({ id, moves }) => [id, new Track({ id, moves, start, minimum, result: resultOf(id) })]),
    );
    this.durationMs = durationOf(replay);
    this.selected = signal(selected);
  }

  made(id: PlayerId) {
    const stepped = this.stepped.value;
    return stepped?.id === id ? stepped.n : (this.tracks.get(id)?.madeBy(this.ms.value) ?? 0);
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
    const track = this.tracks.get(id);
    if (!track || n < 0 || n > track.length) return;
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

export const durationOf = ({ runs }: Replay) => Math.max(0, ...runs.map(({ moves }) => moves.at(-1)?.at_ms ?? 0));
