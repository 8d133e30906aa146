import { Wall } from "../../features/lanes/wall";
import { FloatingReactions } from "../../features/reactions/reactions";
import { overallLeaders } from "../../features/results/overall";
import { useRootClass } from "../../platform/root-class";
import type { Session } from "../../session/session";
import { t } from "../../text/catalogue";
import { settingsSummary, whoWon } from "../../text/results";
import { Countdown } from "../../widgets/countdown";
import "./overlay.css";

/** For streaming software: no background, no controls and no code, at whatever size the source is given. */
export function Overlay({ session }: { session: Session }) {
  const { live, room, race } = session;
  useRootClass("see-through");
  const headline = {
    lobby: t.room.waiting(room.players.length),
    countdown: t.room.getReady,
    racing: t.room.race(room.race),
    results: whoWon(room.standings),
  }[room.phase];
  return (
    <main class="overlay">
      <h1>
        {headline} <small>{overallLeaders(live) ?? settingsSummary(race.settings)}</small>
      </h1>
      <Wall race={race} />
      <Countdown race={race} />
      <FloatingReactions session={session} />
    </main>
  );
}
