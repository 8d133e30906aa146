import { type ReadonlySignal, useComputed } from "@preact/signals";
import { streaming } from "../browser/preferences";
import { nowBySeconds, nowByTenths } from "../browser/time";
import type { LiveBoard } from "../session/live-room";
import type { Session } from "../session/session";
import { ordinal, timeLeft } from "../text/numbers";
import { PLAYBACKS, score } from "../text/words";
import { usePaced } from "./pace";
import { boardSummary, type CardLook, cardTime, RacerCard } from "./racer-card";

/** Longer than this without getting any nearer to the goal. */
const STUCK_AFTER_MS = 30_000;

type Props = CardLook & {
  session: Session;
  /** The same signal for as long as the card is shown: key the card by race and player. */
  board: ReadonlySignal<LiveBoard>;
  veiled?: boolean;
};

/** The card of someone in the room's current race. */
export function Racer({ session, board: live, ...look }: Props) {
  const pace = look.outOfView ? "paused" : look.glide ? "at-once" : "in-turn";
  const paced = usePaced(live, pace);
  const clock = useComputed(() => clockOf(session, paced.value, cardTime(look)));
  const stopped = useComputed(() => paced.value.gave_up || session.room.phase === "results").value;
  return (
    <RacerCard
      board={paced}
      disks={session.live.raceSettings.disks}
      minimum={session.room.minimum}
      name={session.live.name(live.peek().id)}
      tag={useComputed(() => tagOf(session, paced.value)).value}
      clock={usePaced(clock, pace)}
      detail={useComputed(() => detailOf(session, paced.value))}
      stopped={stopped}
      {...look}
    />
  );
}

function clockOf({ room, live }: Session, { result, gave_up, startedAt }: LiveBoard, format: (ms: number) => string) {
  if (result) return score(result, live.raceSettings);
  return startedAt === undefined || gave_up || room.phase !== "racing" ? "–" : format(nowByTenths() - startedAt);
}

function detailOf(session: Session, board: LiveBoard) {
  const { result, gave_up, moves, left, idleAt, playback } = board;
  if (result) return boardSummary(board, session.live.raceSettings);
  if (gave_up || session.room.phase === "results") return `${gave_up ? "Gave up" : "Unfinished"} · ${left} to go`;
  if (idleAt !== undefined) return `Idle · waiting ${timeLeft(idleAt - nowBySeconds())}`;
  if (moves > 0) return boardSummary(board, session.live.raceSettings);
  return playback ? "Starts with the first move" : "Planning";
}

function tagOf(session: Session, { id, result, gave_up, nearest, playback }: LiveBoard) {
  const { live, room } = session;
  if (playback) return PLAYBACKS[playback];
  const place = live.standing(id)?.place;
  if (place) return place === 1 && room.phase === "racing" ? "Leading" : ordinal(place);
  if (result || room.phase !== "racing") return undefined;
  if (gave_up) return "Out";
  if (!live.player(id)?.connected) return "Away";
  // For the host's eyes alone, and a streaming host's screen is everyone's.
  const isPrivate = session.isHost.value && !streaming.value;
  return isPrivate && nowBySeconds() - nearest.at > STUCK_AFTER_MS ? "Stuck?" : undefined;
}
