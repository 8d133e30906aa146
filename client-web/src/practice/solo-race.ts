import { batch, computed, signal } from "@preact/signals";
import type { Peg, RaceId, Replay, ReplayMove } from "../generated/protocol";
import { playBack } from "../model/playback";
import { type BoardSignal, type LiveBoard, Race } from "../model/race";
import { Run, type SavedRun } from "../model/run";
import { type Answer, postRun } from "../platform/api";
import { hintFor, movesLeft } from "../puzzle/plan";
import { rate } from "../puzzle/rating";
import { afterMoves } from "../puzzle/rules";
import { t } from "../text/catalogue";
import { counts, withRun } from "./bests";
import { ranked, resultOf, withMovesLeft } from "./judge";
import { bestsFor, saveBests } from "./memory";
import { type Setup, setsBests } from "./setup";

/** As the server numbers them in the replay of a posted run. */
const [YOU, GHOST] = [1, 2];

type Notes = {
  /** How many moves had been made when a hint was last asked for. */
  hintAfter?: number;
  /** The run set a best, by this margin if there was one before. */
  newBest?: { fasterMs?: number };
  /** The server has stored the run. */
  replayId?: RaceId;
};

export type SavedSoloRace = { setup: Setup; run: SavedRun; notes: Notes };

let racesBegun = 0;

/** One run on one's own, perhaps against a ghost. It is played and judged in the page. */
export class SoloRace extends Race {
  readonly number = ++racesBegun;
  readonly settings;
  readonly start;
  readonly minimum;
  readonly boards: BoardSignal[];
  readonly notes = signal<Notes>({});
  private readonly ownRun: Run;
  private readonly ghostMoves: ReplayMove[];
  private readonly ghostBoard?: LiveBoard;
  private readonly ownBoard = computed(() => this.judge());
  private posting?: Promise<Answer<Replay>>;

  constructor(
    readonly setup: Setup,
    saved?: SavedSoloRace,
  ) {
    super();
    const { settings, start, ghost } = setup;
    this.settings = settings;
    this.start = start;
    this.minimum = movesLeft(start);
    this.ownRun = new Run(start);
    if (saved) {
      this.run.restore(saved.run);
      this.notes.value = saved.notes;
    }
    this.boards = [this.ownBoard];
    this.ghostMoves = withMovesLeft(start, ghost?.moves ?? []);
    if (!ghost) return;
    const result = resultOf(ghost.moves, this.minimum, ghost.assisted);
    const pegs = afterMoves(start, ghost.moves);
    this.ghostBoard = {
      id: GHOST,
      pegs,
      moves: result.moves,
      left: 0,
      clock_ms: result.time_ms,
      result,
      playback: "ghost",
    };
    this.boards.push(
      playBack(
        this,
        signal(this.ghostBoard),
        () => this.ghostMoves,
        () => this.run.origin.value,
      ),
    );
  }

  get phase() {
    return this.run.solved.value ? "results" : "racing";
  }

  get standings() {
    const boards = this.ghostBoard ? [this.board, this.ghostBoard] : [this.board];
    const entries = boards.map(({ id, moves, left, playback, result = null }) => {
      const name = playback && this.setup.ghost ? this.setup.ghost.name : t.names.you;
      return { id, name, moves, left, playback, result };
    });
    return ranked(entries, this.settings.rank_by);
  }

  override get you() {
    return YOU;
  }

  override get board() {
    return this.ownBoard.value;
  }

  override get run() {
    return this.ownRun;
  }

  /** The best move from here, if it was asked for. A guided run always has it. */
  get hint() {
    const wanted = this.setup.guided || this.notes.value.hintAfter === this.run.steps.value.length;
    return wanted ? hintFor(this.run.pegs.value) : undefined;
  }

  askForHint() {
    if (this.running) this.note({ hintAfter: this.run.steps.value.length });
  }

  override move(from: Peg, to: Peg, at: number) {
    batch(() => {
      super.move(from, to, at);
      this.enterInBests();
    });
  }

  /** Has the server check and store the finished run, once however often it is asked. Gives the trouble, if any. */
  async post(name: string) {
    const { start, ghost, settings } = this.setup;
    this.posting ??= postRun({
      name,
      start,
      moves: this.run.steps.value,
      assisted: this.assisted,
      rank_by: settings.rank_by,
      challenge: ghost?.challenge,
      ghost: ghost?.challenge ? undefined : ghost?.moves,
    });
    const { value: replay, trouble } = await this.posting;
    if (replay) this.note({ replayId: replay.id });
    else this.posting = undefined;
    return trouble;
  }

  save(): SavedSoloRace {
    return { setup: this.setup, run: this.run.save(), notes: this.notes.value };
  }

  private get assisted() {
    return this.setup.guided || this.notes.value.hintAfter !== undefined;
  }

  private note(change: Notes) {
    this.notes.value = { ...this.notes.value, ...change };
  }

  private judge(): LiveBoard {
    const [steps, pegs] = [this.run.steps.value, this.run.pegs.value];
    const left = movesLeft(pegs);
    const clock_ms = steps[steps.length - 1]?.at_ms ?? null;
    const ghostThere = left < this.minimum ? this.ghostMoves.find((move) => move.left <= left) : undefined;
    return {
      id: YOU,
      pegs,
      moves: steps.length,
      left,
      clock_ms,
      startedAt: this.run.origin.value,
      best_rating: rate(steps.length + left, this.minimum),
      split: ghostThere && { id: GHOST, ms: (clock_ms ?? 0) - ghostThere.at_ms },
      result: left === 0 ? resultOf(steps, this.minimum, this.assisted) : undefined,
    };
  }

  private enterInBests() {
    const { result } = this.board;
    if (!result || !counts(result) || !setsBests(this.setup)) return;
    const before = bestsFor(this.settings);
    saveBests(this.settings, withRun(before, result, { start: this.start, moves: this.run.steps.value }));
    if (!before) this.note({ newBest: {} });
    else if (result.time_ms < before.timeMs) this.note({ newBest: { fasterMs: before.timeMs - result.time_ms } });
  }
}
