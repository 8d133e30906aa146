import { averageMs } from "../../practice/bests";
import { bestsFor, type PracticeSettings } from "../../practice/memory";
import { finalTime } from "../../text/numbers";
import { Link } from "../../ui/controls";
import { Scroller } from "../../ui/scroller";
import { DisksField, LayoutField } from "../../ui/settings-fields";
import { openGuide } from "./guide";

import "./practice.css";

type Props = {
  settings: PracticeSettings;
  onChange: (change: Partial<PracticeSettings>) => void;
};

export function PracticePanel({ settings, onChange }: Props) {
  const bests = bestsFor(settings);
  const runs = bests?.recentMs.length ?? 0;
  return (
    <Scroller label="Puzzle and personal bests" class="side practice-panel">
      <DisksField noArrows value={settings.disks} onChange={(disks) => onChange({ disks })} />
      <LayoutField noArrows value={settings.layout} onChange={(layout) => onChange({ layout })} />
      <dl>
        <div class="figure">
          <dt>Best</dt>
          <dd>{bests ? finalTime(bests.timeMs) : "–"}</dd>
        </div>
        <div class="figure">
          <dt>Average{runs > 1 && <span class="wide-only"> of last {runs}</span>}</dt>
          <dd>{bests && runs > 1 ? finalTime(averageMs(bests)) : "–"}</dd>
        </div>
      </dl>
      <p class="more muted">
        Bests stay on this device, and a run with a hint sets none. You can{" "}
        <button type="button" class="link" onClick={openGuide}>
          be guided through 3 disks
        </button>{" "}
        or <Link to="learn">learn the method</Link>.
      </p>
    </Scroller>
  );
}
