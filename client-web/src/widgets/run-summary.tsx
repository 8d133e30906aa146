import type { RunResult } from "../generated/protocol";
import { t } from "../text/catalogue";
import { Marks } from "./marks";

export function RunSummary({ result }: { result: RunResult }) {
  return (
    <p>
      {t.results.run(result.time_ms, result.moves)} <span class="muted">{t.results.fewest(result.minimum)}</span>{" "}
      <Marks result={result} />
    </p>
  );
}
