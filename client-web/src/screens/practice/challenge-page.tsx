import { Connecting } from "../../features/entrance/connecting";
import { NotFound } from "../../features/entrance/not-found";
import type { Challenge } from "../../generated/protocol";
import { findRace, useAnswer } from "../../platform/api";
import { replayPath } from "../../platform/paths";
import { againstStoredRun } from "../../practice/setup";
import { t } from "../../text/catalogue";
import { Link } from "../../ui/controls";
import { GhostScreen } from "./ghost-screen";

export function ChallengePage({ challenge }: { challenge: Challenge }) {
  const answer = useAnswer(() => findRace(challenge.race_id));
  if (!answer) return <Connecting />;
  if (answer.trouble) return <NotFound trouble={answer.trouble} />;
  const setup = againstStoredRun(answer.value, challenge);
  if (!setup) return <NotFound trouble={{ code: "no_result" }} reason={t.practice.notFinished} />;
  const exit = (
    <Link to={replayPath(challenge.race_id, challenge.id)} class="button">
      {t.replay.title}
    </Link>
  );
  return <GhostScreen setup={() => setup} title={t.practice.challenge} exit={exit} />;
}
