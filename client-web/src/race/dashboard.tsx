import { useComputed } from "@preact/signals";
import { nowByFrames } from "../browser/time";
import type { Board } from "../generated/protocol";
import type { Session } from "../session/session";
import { finalTime, runningTime, splitTime } from "../text/numbers";
import { RATINGS } from "../text/words";
import { Progress } from "./progress";
import "./dashboard.css";

/** The player's own clock, moves and prospects. */
export function Dashboard({ session }: { session: Session }) {
  const { live, room } = session;
  const board = session.board.value;
  const moves = session.run.value?.steps.value.length ?? 0;
  const clock = useComputed(() => {
    const [run, result] = [session.run.value, session.board.value?.result];
    const ms = result?.time_ms ?? run?.clockMs(nowByFrames) ?? 0;
    return run?.solved.value ? finalTime(ms) : runningTime(ms);
  });
  return (
    <section class="dashboard" aria-label="Your run">
      <b class="clock" role="timer" aria-label="Your clock">
        {clock}
      </b>
      <p class="stat moves">
        <b>{moves}</b>{" "}
        <small>
          {moves === 1 ? "move" : "moves"}
          {room.minimum !== undefined && ` · fewest ${room.minimum}`}
        </small>
      </p>
      {board?.split && (
        <p class="stat split">
          <b class={board.split.ms < 0 ? "good" : "problem"}>{splitTime(board.split.ms)}</b>{" "}
          <small class="clipped">
            against <bdi>{live.name(board.split.id)}</bdi>
          </small>
        </p>
      )}
      <Progress board={board} minimum={room.minimum} />
      <Prospect board={board} />
    </section>
  );
}

function Prospect({ board }: { board?: Board }) {
  const rating = board?.result?.rating ?? board?.best_rating ?? "perfect";
  const isOpen = !board?.result && rating !== "keep_trying";
  return (
    <small class={rating === "perfect" ? "prospect good" : "prospect"}>
      {RATINGS[rating]}
      {isOpen && " still possible"}
    </small>
  );
}
