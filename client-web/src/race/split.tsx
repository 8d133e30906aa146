import { useComputed } from "@preact/signals";
import { nowByFrames } from "../browser/time";
import type { Session } from "../session/session";
import { splitTime } from "../text/numbers";

/** The player's time against the leader's. */
export function Split({ session }: { session: Session }) {
  const { live } = session;
  const tenths = useComputed(() => {
    const split = session.board.value?.split;
    if (!split) return 0;
    // The server's figure is as of the latest move, but someone who has not finished falls ever further behind.
    const finishMs = live.standing(split.id)?.result?.time_ms;
    const overrunMs = finishMs === undefined ? 0 : (session.run.value?.clockMs(nowByFrames) ?? 0) - finishMs;
    return Math.trunc((overrunMs > 0 ? Math.max(split.ms, overrunMs) : split.ms) / 100);
  }).value;
  const rival = session.board.value?.split?.id;
  if (rival === undefined) return null;
  return (
    <p class="stat split">
      <b class={tenths < 0 ? "good" : tenths > 0 ? "problem" : undefined}>{splitTime(tenths * 100)}</b>{" "}
      <small class="clipped">
        against <bdi>{live.name(rival)}</bdi>
      </small>
    </p>
  );
}
