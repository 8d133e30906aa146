import { useRef, useState } from "preact/hooks";
import { url } from "../browser/address";
import type { RaceId } from "../generated/protocol";
import { findRace, useAnswer } from "../net/api";
import { RunAnalysis } from "../replay/analysis";
import { replayPath } from "../replay/paths";
import type { Session } from "../session/session";

/** The analysis of the race that just ended, starting with the player's own run. */
export function RaceAnalysis({ session, id }: { session: Session; id: RaceId }) {
  const { standings } = session.room;
  // The host can still rename a player, or void a result.
  const amendable = JSON.stringify(standings.map(({ name, place }) => [name, place]));
  const answer = useAnswer(() => findRace(id), [id, amendable, session.connection.online.value]);
  const [selected, setSelected] = useState((session.live.standing(session.you.value) ?? standings[0])?.id);
  // Asking again while offline fails, which is no reason to take away what is already shown.
  const replay = useRef(answer?.value);
  replay.current = answer?.value ?? replay.current;
  if (!replay.current) return answer?.trouble ? <p class="panel muted">{answer.trouble.message}</p> : null;
  if (selected === undefined) return null;
  const jump = (n: number) => open(url(replayPath(id, selected, n)), "_blank", "noopener");
  return <RunAnalysis replay={replay.current} selected={selected} onSelect={setSelected} onJump={jump} />;
}
