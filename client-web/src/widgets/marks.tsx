import type { RunResult, Standing } from "../generated/protocol";
import { finalTime } from "../text/numbers";
import { MARKS, markLabels, PLAYBACKS } from "../text/words";

type Marked = Pick<Standing, "result" | "playback" | "gave_up">;

/** Whatever sets an entry apart from a person's ordinary finish. */
export function Marks({ result, playback, gave_up }: Marked) {
  const labels = [playback && PLAYBACKS[playback], gave_up && "gave up", ...markLabels(result)].filter(Boolean);
  return labels.map((label) => (
    <span key={label} class="chip">
      {label}
    </span>
  ));
}

/** Explains the marks that these standings carry. */
export function MarksKey({ standings }: { standings: Standing[] }) {
  const marks = new Set(standings.flatMap(({ result }) => result?.marks ?? []));
  return (
    <>
      {[...marks].map((mark) => (
        <small key={mark}>
          <b>{MARKS[mark].label}</b>: {MARKS[mark].meaning}
        </small>
      ))}
    </>
  );
}

export function BothTimes({ result }: { result: RunResult }) {
  if (result.device_ms === undefined) return null;
  return (
    <small>
      Your device measured {finalTime(result.device_ms)}, but {finalTime(result.time_ms)} counts: a time has to agree
      with when its moves reached the server.
    </small>
  );
}
