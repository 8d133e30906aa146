import { type ReadonlySignal, useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Replay, ReplayRun } from "../../generated/protocol";
import { durationOf } from "../../model/replay-race";
import { t } from "../../text/catalogue";
import { number, runningTime } from "../../text/numbers";
import "./chart.css";

const [WIDTH, HEIGHT] = [1000, 400];

type Props = { replay: Replay; run: ReplayRun; name: string; cursor?: ReadonlySignal<number> };

/** Moves left against time, for every run. One run stands out, with a dot on each move that it wasted. */
export function Chart({ replay, run, name, cursor }: Props) {
  const { durationMs, top, point, line, everyone } = useMemo(() => scale(replay), [replay]);
  const wasted = run.analysis.mistakes.flatMap(({ n }) => run.moves[n - 1] ?? []);
  return (
    <figure class="chart">
      <small>{t.analysis.movesLeft(top)}</small>
      <div>
        <svg
          viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
          preserveAspectRatio="none"
          role="img"
          aria-label={t.analysis.chart(name)}
        >
          <path class="others" d={everyone} />
          <path class="chosen" d={line(run)} />
          <path class="wasted" d={wasted.map((move) => `M${point(move).join(" ")}h0`).join("")} />
        </svg>
        {cursor && <Cursor ms={cursor} durationMs={durationMs} />}
      </div>
      <figcaption class="row apart">
        <small>{number(0)}</small>
        {wasted.length > 0 && <small class="key">{t.analysis.wasted}</small>}
        <small>{runningTime(durationMs)}</small>
      </figcaption>
    </figure>
  );
}

function scale(replay: Replay) {
  const durationMs = Math.max(durationOf(replay), 1);
  const top = replay.runs
    .flatMap(({ moves }) => moves)
    .reduce((most, { left }) => Math.max(most, left), replay.minimum);
  const point = ({ at_ms, left }: { at_ms: number; left: number }) => [
    Math.round((WIDTH * at_ms) / durationMs),
    Math.round(HEIGHT * (1 - left / top)),
  ];
  // In steps, so that a pause is a shelf.
  const line = ({ moves }: ReplayRun) =>
    `M${point({ at_ms: 0, left: replay.minimum }).join(" ")}${moves.map((move) => `H${point(move).join("V")}`).join("")}`;
  return { durationMs, top, point, line, everyone: replay.runs.map(line).join("") };
}

/** Its own component and layer, so that playing does not draw the chart again. */
function Cursor({ ms, durationMs }: { ms: ReadonlySignal<number>; durationMs: number }) {
  const percent = useComputed(() => Math.round((1000 * Math.max(ms.value, 0)) / durationMs) / 10).value;
  return <i style={{ transform: `translateX(${percent}%)` }} />;
}
