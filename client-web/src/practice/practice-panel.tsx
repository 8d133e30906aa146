import { finalTime } from "../text/numbers";
import { Link } from "../ui/controls";
import { Scroller } from "../ui/scroller";
import { DisksField, LayoutField } from "../ui/settings-fields";
import { averageMs } from "./bests";
import { bestsFor, type PracticeSettings } from "./memory";

type Props = {
  settings: PracticeSettings;
  onChange: (change: Partial<PracticeSettings>) => void;
  onGuide: () => void;
};

export function PracticePanel({ settings, onChange, onGuide }: Props) {
  const bests = bestsFor(settings);
  return (
    <Scroller label="Puzzle and personal bests" class="side practice-panel">
      <DisksField value={settings.disks} onChange={(disks) => onChange({ disks })} />
      <LayoutField value={settings.layout} onChange={(layout) => onChange({ layout })} />
      <dl>
        <div class="figure">
          <dt>Best</dt>
          <dd>{bests ? finalTime(bests.timeMs) : "–"}</dd>
        </div>
        <div class="figure">
          <dt>
            Average<span class="wide-only"> of last 5</span>
          </dt>
          <dd>{bests ? finalTime(averageMs(bests)) : "–"}</dd>
        </div>
      </dl>
      <p class="more muted">
        Bests stay on this device, and a run with a hint sets none. You can{" "}
        <button type="button" class="link" onClick={onGuide}>
          be guided through 3 disks
        </button>{" "}
        or <Link to="learn">learn the method</Link>.
      </p>
    </Scroller>
  );
}
