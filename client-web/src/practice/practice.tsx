import { navigate, tabState } from "../browser/address";
import type { Challenge, OwnGhost } from "../generated/protocol";
import { replayPath } from "../replay/paths";
import type { Session } from "../session/session";
import { Link } from "../ui/controls";
import { GhostScreen } from "./ghost-screen";
import { bestsFor, practiceSettings } from "./memory";
import { NewBest } from "./new-best";
import { PracticeScreen } from "./practice-screen";
import { SoloRoom } from "./solo-room";

export function Practice() {
  const { ghost } = tabState();
  return (
    <SoloRoom request={() => (ghost ? { ghost } : practiceSettings.value)}>
      {(session) => (ghost ? <OwnBest session={session} ghost={ghost} /> : <PracticeScreen session={session} />)}
    </SoloRoom>
  );
}

const finishMs = ({ moves }: OwnGhost) => moves.at(-1)?.at_ms;

function OwnBest({ session, ghost }: { session: Session; ghost: OwnGhost }) {
  const best = bestsFor(session.room.settings)?.ghost ?? ghost;
  // A room keeps the ghost that it was made with, so a new best needs a new room.
  const onRestart = finishMs(best) === finishMs(ghost) ? undefined : () => navigate("practice", { ghost: best });
  const exit = (
    <Link to="practice" class="button">
      Back
    </Link>
  );
  return (
    <GhostScreen session={session} title="Your best" exit={exit} onRestart={onRestart}>
      <NewBest session={session} />
    </GhostScreen>
  );
}

export function ChallengePage({ challenge }: { challenge: Challenge }) {
  const exit = (
    <Link to={replayPath(challenge.race_id, challenge.id)} class="button">
      Replay
    </Link>
  );
  return (
    <SoloRoom request={() => ({ challenge })}>
      {(session) => <GhostScreen session={session} title="Challenge" exit={exit} />}
    </SoloRoom>
  );
}
