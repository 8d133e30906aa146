import { useComputed } from "@preact/signals";
import type { Race } from "../../model/race";
import { nowByFrames } from "../../platform/time";
import { t } from "../../text/catalogue";
import { splitTime } from "../../text/numbers";
import { verbatim } from "../../text/verbatim";

/** The player's time against the leader's. */
export function Split({ race }: { race: Race }) {
  const tenths = useComputed(() => {
    const split = race.board?.split;
    if (!split) return 0;
    // The split is as of the latest move, but someone who has not finished falls ever further behind.
    const finishMs = race.standing(split.id)?.result?.time_ms;
    const overrunMs = finishMs === undefined ? 0 : (race.run?.clockMs(nowByFrames) ?? 0) - finishMs;
    return Math.trunc((overrunMs > 0 ? Math.max(split.ms, overrunMs) : split.ms) / 100);
  }).value;
  const rival = race.board?.split?.id;
  if (rival === undefined) return null;
  return (
    <p class="stat split">
      <b class={tenths < 0 ? "good" : tenths > 0 ? "problem" : undefined}>{splitTime(tenths * 100)}</b>{" "}
      <small class="clipped">{t.race.against(verbatim(race.name(rival)))}</small>
    </p>
  );
}
