import { tabState } from "../../platform/address";
import { againstBest } from "../../practice/setup";
import { Link } from "../../ui/controls";
import { GhostScreen } from "./ghost-screen";
import { PracticeScreen } from "./practice-screen";

export function PracticePage() {
  const { ghost } = tabState();
  if (!ghost) return <PracticeScreen />;
  const exit = (
    <Link to="practice" class="button">
      Back
    </Link>
  );
  return <GhostScreen setup={() => againstBest(ghost)} title="Your best" exit={exit} />;
}
