import { averageMs } from "../../practice/bests";
import { bestsFor, type PracticeSettings } from "../../practice/memory";
import { t } from "../../text/catalogue";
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
    <Scroller label={t.practice.panel} class="side practice-panel">
      <DisksField noArrows value={settings.disks} onChange={(disks) => onChange({ disks })} />
      <LayoutField noArrows value={settings.layout} onChange={(layout) => onChange({ layout })} />
      <dl>
        <div class="figure">
          <dt>{t.practice.best}</dt>
          <dd>{bests ? finalTime(bests.timeMs) : "–"}</dd>
        </div>
        <div class="figure">
          <dt>
            <span class="narrow-only">{t.practice.average}</span>
            <span class="wide-only">{runs > 1 ? t.practice.averageOf(runs) : t.practice.average}</span>
          </dt>
          <dd>{bests && runs > 1 ? finalTime(averageMs(bests)) : "–"}</dd>
        </div>
      </dl>
      <p class="more muted">
        {t.practice.about(
          (words) => (
            <button type="button" class="link" onClick={openGuide}>
              {words}
            </button>
          ),
          (words) => (
            <Link to="learn">{words}</Link>
          ),
        )}
      </p>
    </Scroller>
  );
}
