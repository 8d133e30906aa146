import { useComputed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { OfflineBanner } from "../../features/entrance/connecting";
import { FloatingReactions } from "../../features/reactions/reactions";
import { useHoldRelease } from "../../platform/release";
import { useWakeLock } from "../../platform/wake-lock";
import type { Session } from "../../session/session";
import { t } from "../../text/catalogue";
import { closeDialogs } from "../../ui/dialogs";
import { Page } from "../../ui/page";
import { useCommentary } from "./commentary";
import { Lobby } from "./lobby";
import { Racing } from "./racing";
import { Results } from "./results";
import { RoomBar } from "./room-bar";
import { Stage } from "./stage";

/** Long enough to see the tower stand, and for a last stray tap to land on nothing. */
const FINISH_MOMENT_MS = 1600;

const SCREENS = {
  lobby: { View: Lobby, shape: "scrolling" },
  race: { View: Racing, shape: "fixed" },
  stage: { View: Stage, shape: "fixed" },
  results: { View: Results, shape: "scrolling" },
} as const;

export function RoomScreen({ session, onTakeSeat }: { session: Session; onTakeSeat: () => void }) {
  const { phase, race } = session.room;
  const screen = useFinishMoment(session) ? "race" : screenFor(session);
  const { View, shape } = SCREENS[screen];
  useWakeLock(session.live.underWay);
  useHoldRelease(screen === "race");
  useCommentary(session);
  useEffect(() => {
    if (screen === "race") closeDialogs();
  }, [screen, race]);
  return (
    <Page
      key={screen}
      title={t.room.titles[phase]}
      shape={shape}
      class={screen}
      bar={<RoomBar session={session} onTakeSeat={onTakeSeat} />}
    >
      <View session={session} />
      <OfflineBanner session={session} />
      {screen !== "race" && <FloatingReactions session={session} />}
    </Page>
  );
}

function screenFor(session: Session): keyof typeof SCREENS {
  const { player, you, race } = session;
  switch (session.room.phase) {
    case "lobby":
      return "lobby";
    case "countdown":
      return player && !player.sitting_out ? "race" : "stage";
    case "racing":
      return session.race.running ? "race" : "stage";
    case "results":
      if (you === null) return "stage";
      // Someone who arrives between races needs the rules and the warm-up more than others' results.
      return session.isHost.value || race.standing(you) ? "results" : "lobby";
  }
}

/** True for a moment after the player finishes, but not on a page that loads with the result already there. */
function useFinishMoment(session: Session) {
  const finishedRace = useComputed(() => (session.race.board?.result ? session.room.race : undefined)).value;
  const [savoured, setSavoured] = useState(finishedRace);
  useEffect(() => {
    const timer = setTimeout(() => setSavoured(finishedRace), FINISH_MOMENT_MS);
    return () => clearTimeout(timer);
  }, [finishedRace]);
  return finishedRace !== undefined && finishedRace !== savoured;
}
