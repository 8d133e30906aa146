import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Tower } from "../board/tower";
import { streaming } from "../browser/preferences";
import { nowBySeconds } from "../browser/time";
import type { LiveBoard } from "../session/live-room";
import type { Session } from "../session/session";
import { counted, finalTime, ordinal, runningTime, timeLeft } from "../text/numbers";
import { MARKS, RATINGS } from "../text/words";
import { Progress, shareDone } from "./progress";
import { usePace } from "./use-pace";
import "./racer.css";

/** Longer than this without getting any nearer to the goal. */
const STUCK_AFTER_MS = 30_000;
const GLIDE_MS = 200;

type Props = {
  session: Session;
  /** The same signal for as long as the card is shown: key the card by race and player. */
  board: ReadonlySignal<LiveBoard>;
  /** Shows the progress but not the pegs. */
  veiled?: boolean;
  /** For one of a few: each move shows at once, and its disk glides. */
  glide?: boolean;
  full?: boolean;
  children?: ComponentChildren;
};

/** Someone's live board, with their clock and progress. Its container's styles decide its shape. */
export function Racer({ session, board: live, veiled, glide, full, children }: Props) {
  const { element, now, paced } = usePace(live, glide);
  const board = paced.value;
  const { minimum, phase } = session.room;
  const state = board.result ? "finished" : board.gave_up || phase === "results" ? "out" : "racing";
  // As text signals, these tick without redrawing the card.
  const clock = useComputed(() => clockOf(session, paced.value, now));
  const detail = useComputed(() => detailOf(session, paced.value));
  const tag = useComputed(() => tagOf(session, paced.value)).value;
  return (
    <article ref={element} class="racer" data-state={state}>
      <p class="who">
        <bdi class="clipped">{session.live.name(board.id)}</bdi> {tag && <small data-tag={tag}>{tag}</small>}
      </p>
      <span class="time numeric">{clock}</span>
      {board.pegs && !veiled ? (
        <Tower
          pegs={board.pegs}
          disks={session.live.raceSettings.disks}
          glideMs={glide ? GLIDE_MS : undefined}
          full={full}
        />
      ) : (
        <p class="veil">{Math.floor(100 * shareDone(board, minimum))}%</p>
      )}
      <Progress board={board} minimum={minimum} />
      <p class="detail clipped">{detail}</p>
      {children}
    </article>
  );
}

function clockOf({ room }: Session, { result, gave_up, startedAt }: LiveBoard, now: () => number) {
  if (result) return finalTime(result.time_ms);
  return startedAt === undefined || gave_up || room.phase !== "racing" ? "–" : runningTime(now() - startedAt);
}

function detailOf({ room }: Session, { result, gave_up, moves, left, idleAt }: LiveBoard) {
  if (result) {
    const marks = result.marks?.map((mark) => MARKS[mark].label) ?? [];
    return [...marks, RATINGS[result.rating], counted(result.moves, "move")].join(" · ");
  }
  if (gave_up || room.phase === "results") return `${gave_up ? "Gave up" : "Unfinished"} · ${left} to go`;
  if (idleAt !== undefined) return `Idle · waiting ${timeLeft(idleAt - nowBySeconds())}`;
  return moves === 0 ? "Planning" : `${counted(moves, "move")} · ${left} to go`;
}

function tagOf(session: Session, { id, result, gave_up, nearest }: LiveBoard) {
  const { live, room } = session;
  const place = live.standing(id)?.place;
  if (place) return place === 1 && room.phase === "racing" ? "Leading" : ordinal(place);
  if (result || room.phase !== "racing") return undefined;
  if (gave_up) return "Out";
  if (!live.player(id)?.connected) return "Away";
  // For the host's eyes alone, and a streaming host's screen is everyone's.
  const isPrivate = session.isHost.value && !streaming.value;
  return isPrivate && nowBySeconds() - nearest.at > STUCK_AFTER_MS ? "Stuck?" : undefined;
}
