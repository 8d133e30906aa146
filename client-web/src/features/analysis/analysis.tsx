import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Analysis, PlayerId, Replay } from "../../generated/protocol";
import { counted, runningTime } from "../../text/numbers";
import { Button } from "../../ui/controls";
import { diskColour } from "../../ui/disk-colours";
import { Chart } from "./chart";
import { ShareRun } from "./share-run";
import "./analysis.css";

/** The rest are on the chart, and stepping through the replay shows each. */
const MISTAKES_LISTED = 12;

/** Shows the board just before move `n`. */
type Jump = (n: number) => void;

type Props = {
  replay: Replay;
  selected: PlayerId;
  onSelect: (id: PlayerId) => void;
  onJump: Jump;
  cursor?: ReadonlySignal<number>;
};

/** The server's account of one run, against all the others. */
export function RunAnalysis({ replay, selected, onSelect, onJump, cursor }: Props) {
  const selectId = useId();
  const run = replay.runs.find(({ id }) => id === selected);
  const standing = replay.standings.find(({ id }) => id === selected);
  if (!run || !standing) return null;
  return (
    <section class="panel stack analysis" aria-label="Analysis">
      <div class="field">
        <label for={selectId}>Analysis of</label>
        <select id={selectId} value={selected} onChange={(event) => onSelect(Number(event.currentTarget.value))}>
          {replay.standings.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <b>{run.analysis.verdict}</b>
      <Chart replay={replay} run={run} name={standing.name} cursor={cursor} />
      <ShareRun replay={replay} standing={standing} />
      <Findings analysis={run.analysis} onJump={onJump} />
    </section>
  );
}

function Findings({ analysis, onJump }: { analysis: Analysis; onJump: Jump }) {
  const { mistakes, pauses, splits, moves_per_second } = analysis;
  const jump = (n: number, label: string) => (
    <Button key={n} look="small" onClick={() => onJump(n)}>
      {label}
    </Button>
  );
  return (
    <dl>
      <Finding title="Wrong moves">
        {mistakes
          .slice(0, MISTAKES_LISTED)
          .map(({ n }, index) => jump(n, index === 0 ? `First: move ${n}` : `Move ${n}`))}
        {mistakes.length > MISTAKES_LISTED && `and ${mistakes.length - MISTAKES_LISTED} more`}
        {mistakes.length === 0 && "None"}
      </Finding>
      <Finding title="Longest pauses">
        {pauses.map(({ n, ms }) => jump(n, `${runningTime(ms)} before move ${n}`))}
        {pauses.length === 0 && "None"}
      </Finding>
      {splits.length > 0 && (
        <Finding title="Disks in place">
          {splits.map(({ disk, at_ms }) => (
            <span key={disk} class="disk-split">
              <b style={{ background: diskColour(disk) }}>
                <span class="unseen">Disk </span>
                {disk}
              </b>{" "}
              {runningTime(at_ms)}
            </span>
          ))}
        </Finding>
      )}
      {moves_per_second !== null && <Finding title="Pace">{counted(moves_per_second, "move")} a second</Finding>}
    </dl>
  );
}

const Finding = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <>
    <dt>{title}</dt>
    <dd class="row">{children}</dd>
  </>
);
