import { useRef, useState } from "preact/hooks";
import type { RaceId } from "../../generated/protocol";
import { url } from "../../platform/address";
import { findRace, useAnswer } from "../../platform/api";
import { replayPath } from "../../platform/paths";
import { amendable } from "../../session/amendable";
import type { Session } from "../../session/session";
import { explain } from "../../text/problems";
import { RunAnalysis } from "./analysis";

/** The analysis of the race that just ended, starting with the player's own run. */
export function RaceAnalysis({ session, id }: { session: Session; id: RaceId }) {
  const { standings } = session.room;
  const answer = useAnswer(() => findRace(id), [id, amendable(standings), session.connection.online.value]);
  const [selected, setSelected] = useState((session.race.standing(session.you) ?? standings[0])?.id);
  // Asking again while offline fails, which is no reason to take away what is already shown.
  const replay = useRef(answer?.value);
  replay.current = answer?.value ?? replay.current;
  if (!replay.current) return answer?.trouble ? <p class="panel muted">{explain(answer.trouble)}</p> : null;
  if (selected === undefined) return null;
  const jump = (n: number) => open(url(replayPath(id, selected, n)), "_blank", "noopener");
  return <RunAnalysis replay={replay.current} selected={selected} onSelect={setSelected} onJump={jump} />;
}
