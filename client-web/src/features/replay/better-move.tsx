import type { Peg } from "../../generated/protocol";
import type { ReplayRace } from "../../model/replay-race";
import { t } from "../../text/catalogue";
import "./better-move.css";

/** When the selected run is about to waste a move, draws that move and the better one over its board. */
export function BetterMove({ race }: { race: ReplayRace }) {
  const run = race.replay.runs.find(({ id }) => id === race.selected.value);
  const n = race.selectedMade.value + 1;
  const [better, played] = [run?.analysis.mistakes.find((mistake) => mistake.n === n), run?.moves[n - 1]];
  if (!better || !played) return null;
  return (
    <div class="better-move">
      <p role={race.playing.value ? undefined : "status"}>
        <span class="problem">{t.replay.waste(n, played, better.waste)}</span>{" "}
        <b class="good">{t.replay.better(better.disk, better)}</b>
      </p>
      <Arrow kind="problem" {...played} />
      <Arrow kind="good" {...better} />
    </div>
  );
}

type Way = { from: Peg; to: Peg };

/** On a grid of half pegs, from the middle of one peg to the middle of the other. */
const Arrow = ({ kind, from, to }: Way & { kind: string }) => (
  <i
    class={from < to ? kind : `${kind} leftward`}
    style={{ gridColumn: `${2 * Math.min(from, to) + 2} / ${2 * Math.max(from, to) + 2}` }}
  />
);
