import type { RunResult } from "../generated/protocol";
import { counted, finalTime } from "../text/numbers";
import { Marks } from "./marks";

export function RunSummary({ result }: { result: RunResult }) {
  return (
    <p>
      <b>{finalTime(result.time_ms)}</b> in {counted(result.moves, "move")}{" "}
      <span class="muted">(fewest&nbsp;{result.minimum})</span> <Marks result={result} />
    </p>
  );
}
