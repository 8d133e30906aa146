import { Countdown } from "../race/countdown";
import { overallLeaders } from "../results/overall";
import { FloatingReactions } from "../room/reactions";
import type { Session } from "../session/session";
import { counted } from "../text/numbers";
import { settingsSummary, whoWon } from "../text/words";
import { LiveWall } from "./wall";
import "./overlay.css";

/** For streaming software: no background, no controls and no code, at whatever size the source is given. */
export function Overlay({ session }: { session: Session }) {
  const { live, room } = session;
  const headline = {
    lobby: `${counted(room.players.length, "player")} waiting`,
    countdown: "Get ready",
    racing: `Race ${room.race}`,
    results: whoWon(room.standings),
  }[room.phase];
  return (
    <main class="overlay">
      <h1>
        {headline} <small>{overallLeaders(room) ?? settingsSummary(live.raceSettings)}</small>
      </h1>
      <LiveWall session={session} />
      <Countdown live={live} />
      <FloatingReactions session={session} />
    </main>
  );
}
