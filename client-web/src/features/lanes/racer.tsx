import { useComputed } from "@preact/signals";
import type { BoardSignal, LiveBoard, Race } from "../../model/race";
import { nowBySeconds } from "../../platform/time";
import { t } from "../../text/catalogue";
import { facts, runningTime, wholeSeconds } from "../../text/numbers";
import { markLabels, score, tieBreak } from "../../text/results";
import { usePaced } from "./pace";
import { type CardLook, RacerCard, type Tag } from "./racer-card";

/** Longer than this without getting any nearer to the goal. */
const STUCK_AFTER_MS = 30_000;

type Props = CardLook & {
  race: Race;
  /** The same signal for as long as the card is shown: key the card by `cardKey`. */
  board: BoardSignal;
  veiled?: boolean;
};

export const cardKey = (race: Race, board: BoardSignal) => `${race.number} ${board.peek().id}`;

/** The card of someone in a race. */
export function Racer({ race, board, ...look }: Props) {
  const pace = look.outOfView ? "paused" : look.glide ? "at-once" : "in-turn";
  const paced = usePaced(board, pace);
  // In a crowd, tenths would be a flicker, and would repaint every card ten times a second.
  const clock = useComputed(() => clockOf(race, paced.value, look.glide ? runningTime : wholeSeconds));
  const tag = useComputed(() => tagOf(race, paced.value));
  return (
    <RacerCard
      board={paced}
      disks={race.settings.disks}
      minimum={race.minimum}
      name={race.name(board.peek().id)}
      tag={useComputed(() => tag.value?.words).value}
      tone={useComputed(() => tag.value?.tone).value}
      clock={usePaced(clock, pace)}
      detail={useComputed(() => detailOf(race, paced.value))}
      stopped={useComputed(() => race.isOver(paced.value)).value}
      {...look}
    />
  );
}

function clockOf(race: Race, board: LiveBoard, format: (ms: number) => string) {
  if (board.result) return score(board.result, race.settings);
  const ms = race.isOver(board) ? undefined : race.clockMs(board);
  return ms === undefined ? "–" : format(ms);
}

function detailOf({ phase, settings }: Race, { result, gave_up, moves, left, idleAt, playback }: LiveBoard) {
  if (result) return facts(...markLabels(result), t.ratings[result.rating], tieBreak(result, settings));
  if (gave_up || phase === "results") return facts(gave_up ? t.lanes.gaveUp : t.lanes.unfinished, t.race.toGo(left));
  if (idleAt !== undefined) return t.lanes.idle(idleAt - nowBySeconds());
  if (moves > 0 || phase === "replay") return facts(t.race.moves(moves), t.race.toGo(left));
  return playback ? t.lanes.notStarted : t.lanes.planning;
}

function tagOf(race: Race, { id, result, gave_up, nearest, playback }: LiveBoard): Tag | undefined {
  if (playback) return { words: t.lanes.playbacks[playback] };
  const place = result && race.standing(id)?.place;
  if (place === 1) return { words: race.phase === "racing" ? t.lanes.leading : t.lanes.place(place), tone: "first" };
  if (place) return { words: t.lanes.place(place) };
  if (result || race.phase !== "racing") return undefined;
  if (gave_up) return { words: t.lanes.out };
  if (race.isAway(id)) return { words: t.lanes.away };
  const isStuck = race.showsStuck && nearest && nowBySeconds() - nearest.at > STUCK_AFTER_MS;
  return isStuck ? { words: t.lanes.stuck, tone: "warning" } : undefined;
}
