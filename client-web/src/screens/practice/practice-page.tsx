import { tabState } from "../../platform/address";
import { optional } from "../../platform/shape";
import { againstBest } from "../../practice/setup";
import { ownGhostShape } from "../../practice/shapes";
import { t } from "../../text/catalogue";
import { Link } from "../../ui/controls";
import { GhostScreen } from "./ghost-screen";
import { PracticeScreen } from "./practice-screen";

export function PracticePage() {
  const ghost = optional(ownGhostShape)(tabState().ghost);
  if (!ghost) return <PracticeScreen />;
  const exit = (
    <Link to="practice" class="button">
      {t.common.back}
    </Link>
  );
  return <GhostScreen setup={() => againstBest(ghost)} title={t.practice.yourBest} exit={exit} />;
}
