import { MOST_DISKS } from "../../generated/constants";
import type { PracticeSettings } from "../../practice/memory";
import type { SoloRace } from "../../practice/solo-race";
import { t } from "../../text/catalogue";
import { Button } from "../../ui/controls";
import { NewBest } from "./new-best";
import { ReplayButton } from "./replay-button";

type Props = { race: SoloRace; onStart: (change?: Partial<PracticeSettings>) => void };

export function AfterRun({ race, onStart }: Props) {
  const { guided } = race.setup;
  const more = race.settings.disks + 1;
  return (
    <>
      <NewBest race={race} />
      {guided && <p>{t.practice.afterGuide}</p>}
      <div class="row fill">
        <Button look={guided ? undefined : "primary"} onClick={() => onStart()}>
          {t.practice.again}
        </Button>
        {more <= MOST_DISKS && (
          <Button look={guided ? "primary" : undefined} onClick={() => onStart({ disks: more })}>
            {t.practice.tryMore(more)}
          </Button>
        )}
        {!guided && <ReplayButton race={race} />}
      </div>
    </>
  );
}
