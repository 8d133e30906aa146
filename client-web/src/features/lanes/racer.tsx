import { useComputed } from "@preact/signals";
import type { BoardSignal, LiveBoard, Race } from "../../model/race";
import { nowBySeconds } from "../../platform/time";
import { counted, ordinal, runningTime, timeLeft, wholeSeconds } from "../../text/numbers";
import { markLabels, PLAYBACKS, RATINGS, score, tieBreak } from "../../text/words";
import { usePaced } from "./pace";
import { type CardLook, RacerCard } from "./racer-card";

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
  return (
    <RacerCard
      board={paced}
      disks={race.settings.disks}
      minimum={race.minimum}
      name={race.name(board.peek().id)}
      tag={useComputed(() => tagOf(race, paced.value)).value}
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
  if (result) return [...markLabels(result), RATINGS[result.rating], tieBreak(result, settings)].join(" · ");
  if (gave_up || phase === "results") return `${gave_up ? "Gave up" : "Unfinished"} · ${left} to go`;
  if (idleAt !== undefined) return `Idle · waiting ${timeLeft(idleAt - nowBySeconds())}`;
  if (moves > 0 || phase === "replay") return `${counted(moves, "move")} · ${left} to go`;
  return playback ? "Starts with the first move" : "Planning";
}

function tagOf(race: Race, { id, result, gave_up, nearest, playback }: LiveBoard) {
  if (playback) return PLAYBACKS[playback];
  const place = result && race.standing(id)?.place;
  if (place) return place === 1 && race.phase === "racing" ? "Leading" : ordinal(place);
  if (result || race.phase !== "racing") return undefined;
  if (gave_up) return "Out";
  if (race.isAway(id)) return "Away";
  return race.showsStuck && nearest && nowBySeconds() - nearest.at > STUCK_AFTER_MS ? "Stuck?" : undefined;
}
