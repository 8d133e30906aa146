import type { RunResult, Standing } from "../generated/protocol";
import { t } from "../text/catalogue";
import { markLabels } from "../text/results";

type Marked = Pick<Standing, "result" | "playback" | "gave_up">;

/** Whatever sets an entry apart from a person's ordinary finish. */
export function Marks({ result, playback, gave_up }: Marked) {
  const labels = [playback && t.lanes.playbacks[playback], gave_up && t.results.gaveUp, ...markLabels(result)].filter(
    Boolean,
  );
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
        <small key={mark}>{t.results.markKey(t.marks[mark].label, t.marks[mark].meaning)}</small>
      ))}
    </>
  );
}

export function BothTimes({ result }: { result: RunResult }) {
  if (result.device_ms === undefined) return null;
  return <small>{t.results.bothTimes(result.device_ms, result.time_ms)}</small>;
}
