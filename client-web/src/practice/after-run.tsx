import type { Session } from "../session/session";
import { Button } from "../ui/controls";
import { MOST_DISKS } from "../ui/settings-fields";
import type { PracticeSettings } from "./memory";
import { NewBest } from "./new-best";
import { ReplayButton } from "./replay-button";

type Props = { session: Session; guided: boolean; onStart: (change?: Partial<PracticeSettings>) => void };

export function AfterRun({ session, guided, onStart }: Props) {
  const more = session.live.raceSettings.disks + 1;
  return (
    <>
      <NewBest session={session} />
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
        {!guided && <ReplayButton session={session} />}
      </div>
    </>
  );
}
