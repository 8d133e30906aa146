import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Analysis, PlayerId, Replay } from "../../generated/protocol";
import { t } from "../../text/catalogue";
import { plainName } from "../../text/names";
import { number, runningTime } from "../../text/numbers";
import { verdict } from "../../text/results";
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
    <section class="panel stack analysis" aria-label={t.analysis.title}>
      <div class="field">
        <label for={selectId}>{t.analysis.of}</label>
        <select
          translate={false}
          id={selectId}
          value={selected}
          onChange={(event) => onSelect(Number(event.currentTarget.value))}
        >
          {replay.standings.map((entry) => (
            <option key={entry.id} value={entry.id}>
              {plainName(entry)}
            </option>
          ))}
        </select>
      </div>
      <b>{verdict(run.analysis.cause)}</b>
      <Chart replay={replay} run={run} name={plainName(standing)} cursor={cursor} />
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
      <Finding title={t.analysis.mistakes}>
        {mistakes
          .slice(0, MISTAKES_LISTED)
          .map(({ n }, index) => jump(n, index === 0 ? t.analysis.firstMistake(n) : t.analysis.mistake(n)))}
        {mistakes.length > MISTAKES_LISTED && t.analysis.more(mistakes.length - MISTAKES_LISTED)}
        {mistakes.length === 0 && t.analysis.none}
      </Finding>
      <Finding title={t.analysis.pauses}>
        {pauses.map(({ n, ms }) => jump(n, t.analysis.pause(ms, n)))}
        {pauses.length === 0 && t.analysis.none}
      </Finding>
      {splits.length > 0 && (
        <Finding title={t.analysis.splits}>
          {splits.map(({ disk, at_ms }) => (
            <span key={disk} class="disk-split">
              <b role="img" aria-label={t.analysis.disk(disk)} style={{ background: diskColour(disk) }}>
                {number(disk)}
              </b>{" "}
              {runningTime(at_ms)}
            </span>
          ))}
        </Finding>
      )}
      {moves_per_second !== null && <Finding title={t.analysis.pace}>{t.analysis.perSecond(moves_per_second)}</Finding>}
    </dl>
  );
}

const Finding = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <>
    <dt>{title}</dt>
    <dd class="row">{children}</dd>
  </>
);
