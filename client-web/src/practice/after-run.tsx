import { useLayoutEffect, useState } from "preact/hooks";
import type { Session } from "../session/session";
import { finalTime } from "../text/numbers";
import { Button } from "../ui/controls";
import { announce } from "../ui/notices";
import { MOST_DISKS } from "../ui/settings-fields";
import { bestsKey, counts, withRun } from "./bests";
import { type PracticeSettings, personalBests } from "./memory";

type Props = { session: Session; guided: boolean; onStart: (change?: Partial<PracticeSettings>) => void };

/** Shown once for each finished run: enters it in the personal bests, and offers the next. */
export function AfterRun({ session, guided, onStart }: Props) {
  const settings = session.live.raceSettings;
  const result = session.board.value?.result;
  const [before] = useState(personalBests.value[bestsKey(settings)]);
  const counted = result && counts(result) ? result : undefined;
  const isBest = counted !== undefined && counted.time_ms < (before?.timeMs ?? Infinity);
  useLayoutEffect(() => {
    if (counted) personalBests.value = { ...personalBests.value, [bestsKey(settings)]: withRun(before, counted) };
    if (isBest) announce("A new personal best!");
  }, []);

  const more = settings.disks + 1;
  return (
    <>
      {isBest && <p class="new-best">★ New best!{before && ` ${finalTime(before.timeMs - counted.time_ms)} faster`}</p>}
      {guided && <p>You have the idea. Four disks are the same trick, done twice.</p>}
      <div class="row fill">
        <Button look={guided ? undefined : "primary"} onClick={() => onStart()}>
          Again
        </Button>
        {more <= MOST_DISKS && (
          <Button look={guided ? "primary" : undefined} onClick={() => onStart({ disks: more })}>
            Try {more} disks
          </Button>
        )}
      </div>
    </>
  );
}
