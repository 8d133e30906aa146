import { useEffect, useRef } from "preact/hooks";
import { sound } from "../../platform/sound";
import type { Session } from "../../session/session";
import { whoWon } from "../../text/words";
import { announce } from "../../ui/notices";

/** Tells the race's turning points to those who are not looking. */
export function useCommentary(session: Session) {
  const { phase, race, standings, settings } = session.room;
  const previous = useRef(phase);
  useEffect(() => {
    if (phase === "countdown") announce(`Race ${race} is about to start, with ${settings.disks} disks.`);
    if (phase === "results" && previous.current === "racing") announce(`The race is over. ${whoWon(standings)}.`);
    if (phase === "racing" && previous.current === "countdown") {
      announce(session.race.running ? "Go! Keys 1, 2 and 3 tap the pegs." : "The race is on.");
      sound.go();
    }
    previous.current = phase;
  }, [phase]);

  const leader = phase === "racing" ? session.race.leaders.find(({ playback }) => !playback) : undefined;
  useEffect(() => {
    if (leader && leader.id !== session.you) announce(`${leader.name} has finished, and leads.`);
  }, [leader?.id]);
}
