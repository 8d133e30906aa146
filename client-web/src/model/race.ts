import { computed, type ReadonlySignal } from "@preact/signals";
import type { Board, Peg, Pegs, Phase, PlayerId, Settings, Standing } from "../generated/protocol";
import { nowByTenths } from "../platform/time";
import { t } from "../text/catalogue";
import { plainName } from "../text/names";
import type { Run } from "./run";

/** A board, with the wire's durations turned into moments on the page's time. */
export type LiveBoard = Board & {
  startedAt?: number;
  idleAt?: number;
  /** The nearest to the goal that this player has been, and when they got there. */
  nearest?: { left: number; at: number };
};

/** Each board is its own signal, so a move redraws one board and nothing else. */
export type BoardSignal = ReadonlySignal<LiveBoard>;

export type Deadline = "countdown_ms" | "time_left_ms";

/**
 * A race as one viewer sees it: in a room, in practice or in a replay. The pieces of a screen take this, and never ask
 * which it is. Every getter reads signals, so whatever shows it follows it.
 */
export abstract class Race {
  /** Changes whenever the boards start afresh. */
  abstract readonly number: number;
  abstract readonly phase: Phase | "replay";
  abstract readonly settings: Settings;
  /** The starting position and the fewest moves from it, once they are revealed. */
  abstract readonly start: Pegs | undefined;
  abstract readonly minimum: number | undefined;
  /** Best first. */
  abstract readonly standings: Standing[];
  /** Every board as of now, each keeping its place in the list. */
  abstract readonly boards: BoardSignal[];

  private readonly standingsById = computed(() => new Map(this.standings.map((entry) => [entry.id, entry])));
  private readonly isRunning = computed(() => {
    const { board } = this;
    return this.phase === "racing" && board !== undefined && !board.result && !board.gave_up;
  });

  /** Null for someone who only watches. */
  get you(): PlayerId | null {
    return null;
  }

  /** The viewer's own board, as judged. In a room it can lag behind their `run`. */
  get board(): LiveBoard | undefined {
    return undefined;
  }

  get run(): Run | undefined {
    return undefined;
  }

  /** The viewer is in the race under way, and their run is still open. */
  get running() {
    return this.isRunning.value;
  }

  /** The viewer is told who seems stuck. */
  get showsStuck() {
    return false;
  }

  /** Whoever holds first place so far. */
  get leaders() {
    return this.standings.filter(({ place }) => place === 1);
  }

  /** The viewer holds first place against a rival, and shares it with nobody. */
  get leadsAlone() {
    const { leaders } = this;
    return this.standings.length > 1 && leaders.length === 1 && leaders[0]?.id === this.you;
  }

  /** Makes a legal move of the viewer's own, at the time of its input event. */
  move(from: Peg, to: Peg, at: number) {
    this.run?.add(from, to, at);
  }

  standing(id: PlayerId | null) {
    return id === null ? undefined : this.standingsById.value.get(id);
  }

  name(id: PlayerId) {
    const standing = this.standing(id);
    return standing ? plainName(standing) : t.names.gone;
  }

  isAway(_id: PlayerId) {
    return false;
  }

  /** No more moves will come on this board. */
  isOver(board: LiveBoard) {
    return !!board.result || !!board.gave_up || this.phase === "results";
  }

  /** What the clock of a board that is not over shows; undefined before its first move. */
  clockMs({ startedAt }: LiveBoard) {
    return startedAt === undefined ? undefined : nowByTenths() - startedAt;
  }

  remainingMs(_until: Deadline, _now: () => number): number | undefined {
    return undefined;
  }
}
