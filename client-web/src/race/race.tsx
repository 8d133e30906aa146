import { useComputed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { BoardMessage } from "../board/board-message";
import { PlayBoard } from "../board/play-board";
import { nowBySeconds } from "../browser/time";
import { FirstSteps } from "../learn/first-steps";
import type { Session } from "../session/session";
import { timeLeft } from "../text/numbers";
import { howToWin } from "../text/words";
import { announce } from "../ui/notices";
import { aim } from "./contenders";
import { Countdown } from "./countdown";
import { Dashboard } from "./dashboard";
import { Finish } from "./finish";
import { Rivals } from "./rivals";
import { useHand } from "./use-hand";
import "./race.css";

const HURRY_MS = 60_000;

/** The screen of someone who is racing. */
export function Race({ session }: { session: Session }) {
  const hand = useHand(session);
  const advice = useComputed(() => adviceFor(session)).value;
  const isIdle = session.running.value && session.board.value?.idleAt !== undefined;
  useEffect(() => {
    if (isIdle) announce("Move soon, or the race stops waiting for you.");
  }, [isIdle]);
  return (
    <>
      <Dashboard session={session} />
      <PlayBoard hand={hand} disks={session.live.raceSettings.disks}>
        <FirstSteps session={session} />
        <Countdown live={session.live} />
        <Finish session={session} />
      </PlayBoard>
      <BoardMessage hand={hand}>{advice && <p>{advice}</p>}</BoardMessage>
      <Rivals session={session} />
    </>
  );
}

function adviceFor(session: Session) {
  const { live, room } = session;
  if (room.phase === "countdown") return howToWin(room.settings);
  const idleAt = session.board.value?.idleAt;
  if (idleAt !== undefined && session.running.value) {
    const left = idleAt - nowBySeconds();
    return left > 0 ? `Move within ${timeLeft(left)}, or the race stops waiting for you.` : "Move to stay in the race.";
  }
  const left = live.remainingMs("time_left_ms", nowBySeconds) ?? Infinity;
  return left < HURRY_MS ? `The race ends in ${timeLeft(left)}.` : aim(session);
}
