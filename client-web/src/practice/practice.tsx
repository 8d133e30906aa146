import { useState } from "preact/hooks";
import type { Challenge, OwnGhost } from "../generated/protocol";
import { replayPath } from "../replay/paths";
import { Button, Link } from "../ui/controls";
import { GhostScreen } from "./ghost-screen";
import { bestsFor, practiceSettings } from "./memory";
import { NewBest } from "./new-best";
import { PracticeScreen } from "./practice-screen";
import { SoloRoom } from "./solo-room";

export function Practice() {
  const [ghost, setGhost] = useState<OwnGhost>();
  const best = bestsFor(practiceSettings.value)?.ghost;
  const finishMs = (run?: OwnGhost) => run?.moves.at(-1)?.at_ms;
  if (!ghost) {
    return (
      <SoloRoom key="alone" request={() => practiceSettings.value}>
        {(session) => <PracticeScreen session={session} onRaceBest={best && (() => setGhost(best))} />}
      </SoloRoom>
    );
  }
  // A room keeps the ghost that it was made with, so a new best needs a new room.
  return (
    <SoloRoom key={finishMs(ghost)} request={() => ({ ghost })}>
      {(session) => (
        <GhostScreen
          session={session}
          title="Your best"
          exit={<Button onClick={() => setGhost(undefined)}>Back</Button>}
          onRestart={finishMs(best) === finishMs(ghost) ? undefined : () => setGhost(best)}
        >
          <NewBest session={session} />
        </GhostScreen>
      )}
    </SoloRoom>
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
