import { useEffect, useRef } from "preact/hooks";
import { sound } from "../../platform/sound";
import type { Session } from "../../session/session";
import { t } from "../../text/catalogue";
import { nameOf } from "../../text/names";
import { whoWon } from "../../text/results";
import { announce, notify } from "../../ui/notices";

/** Tells the race's turning points to those who are not looking. */
export function useCommentary(session: Session) {
  const { phase, race, standings, settings } = session.room;
  const previous = useRef(phase);
  useEffect(() => {
    if (phase === "countdown") announce(t.room.commentary.countdown(race, settings.disks));
    if (phase === "results" && previous.current === "racing") announce(t.room.commentary.over(whoWon(standings)));
    if (phase === "racing" && previous.current === "countdown") {
      announce(session.race.running ? t.room.commentary.go : t.room.commentary.started);
      sound.go();
    }
    previous.current = phase;
  }, [phase]);

  const isHost = session.isHost.value;
  const wasHost = useRef(isHost);
  useEffect(() => {
    const { host } = session.room;
    // A racer has no eyes to spare.
    const tell = session.race.running ? announce : notify;
    if (isHost !== wasHost.current && host !== null) {
      tell(isHost ? t.room.commentary.youHost : t.room.commentary.hosts(session.nameOf(host)));
    }
    wasHost.current = isHost;
  }, [isHost]);

  const leader = phase === "racing" ? session.race.leaders.find(({ playback }) => !playback) : undefined;
  useEffect(() => {
    if (leader && leader.id !== session.you) announce(t.room.commentary.leads(nameOf(leader)));
  }, [leader?.id]);
}
