// Chooses among the catalogue's messages for a race and its results.

import type { Cause, RunResult, Settings, Standing } from "../generated/protocol";
import { t } from "./catalogue";
import { nameOf } from "./names";
import { facts, finalTime } from "./numbers";

export const markLabels = (result?: RunResult | null) => result?.marks?.map((mark) => t.marks[mark].label) ?? [];

export const settingsSummary = ({ disks, layout, rank_by }: Settings) =>
  facts(t.settings.diskCount(disks), layout === "scramble" && t.settings.scrambled, t.settings.rankedBy[rank_by]);

/** The number that the room ranks by. */
export const score = (result: RunResult, { rank_by }: Settings) =>
  rank_by === "time" ? finalTime(result.time_ms) : t.race.moves(result.moves);

/** The number that the room does not rank by. */
export const tieBreak = (result: RunResult, { rank_by }: Settings) =>
  rank_by === "time" ? t.race.moves(result.moves) : finalTime(result.time_ms);

export function whoWon(standings: Standing[]) {
  const names = standings.filter(({ place }) => place === 1).map(nameOf);
  if (names[0] !== undefined && standings.length === 1) return t.results.finishedAlone(names[0]);
  if (names.length > 0) return t.results.winners(names);
  return standings.some(({ result }) => result) ? t.results.noWinner : t.results.nobodyFinished;
}

export function verdict(cause: Cause) {
  const { causes } = t.analysis;
  if (cause.kind === "wrong_turns") return causes.wrong_turns(cause.wasted, cause.ms, cause.n);
  if (cause.kind === "pauses") return causes.pauses(cause.ms, cause.n);
  return cause.kind === "stopped" ? causes.stopped(cause.left) : causes[cause.kind];
}
