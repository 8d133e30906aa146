import { useComputed } from "@preact/signals";
import type { Board } from "../../generated/protocol";
import type { Race } from "../../model/race";
import { nowByFrames } from "../../platform/time";
import { t } from "../../text/catalogue";
import { finalTime, runningTime } from "../../text/numbers";
import { Progress } from "../../widgets/progress";
import { Split } from "./split";
import "./dashboard.css";

/** The player's own clock, moves and prospects. */
export function Dashboard({ race }: { race: Race }) {
  const { board, minimum, settings } = race;
  const moves = race.run?.steps.value.length ?? 0;
  const clock = useComputed(() => {
    const [run, result] = [race.run, race.board?.result];
    const ms = result?.time_ms ?? run?.clockMs(nowByFrames) ?? 0;
    return run?.solved.value ? finalTime(ms) : runningTime(ms);
  });
  const made = t.race.movesMade(moves, minimum === undefined ? undefined : t.race.fewest(minimum));
  const timer = (
    <b role="timer" aria-label={t.race.yourClock}>
      {clock}
    </b>
  );
  return (
    <section class="dashboard" aria-label={t.race.yourRun}>
      {settings.rank_by === "time" ? (
        <>
          <p class="score">{timer}</p>
          <p class="stat tie-break">{made}</p>
          <Split race={race} />
        </>
      ) : (
        <>
          <p class="score clipped">{made}</p>
          <p class="stat tie-break">
            {timer} <small>{t.race.tieBreak}</small>
          </p>
        </>
      )}
      <Progress board={board} minimum={minimum} />
      <Prospect board={board} />
    </section>
  );
}

function Prospect({ board }: { board?: Board }) {
  const rating = board?.result?.rating ?? board?.best_rating ?? "perfect";
  const isOpen = !board?.result && rating !== "keep_trying";
  return (
    <small class={rating === "perfect" ? "prospect good" : "prospect"}>
      {isOpen ? t.race.stillPossible[rating] : t.ratings[rating]}
    </small>
  );
}
