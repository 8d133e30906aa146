import type { ComponentChildren } from "preact";
import { BoardMessage } from "../board/board-message";
import { PlayBoard } from "../board/play-board";
import { FirstSteps } from "../learn/first-steps";
import { Dashboard } from "../race/dashboard";
import { Finish } from "../race/finish";
import { Rivals } from "../race/rivals";
import { useHand } from "../race/use-hand";
import { OfflineBanner } from "../room/connecting";
import type { Session } from "../session/session";
import { score, whoWon } from "../text/words";
import { Button } from "../ui/controls";
import { Page } from "../ui/page";
import { ReplayButton } from "./replay-button";
import { SoloBar } from "./solo-bar";

type Props = {
  session: Session;
  title: string;
  exit: ComponentChildren;
  /** Replaces starting again in the same room. */
  onRestart?: () => void;
  /** Added to the result. */
  children?: ComponentChildren;
};

/** One player against a recorded run. It is a race, so it has no hints. */
export function GhostScreen({ session, title, exit, onRestart, children }: Props) {
  const { live, room } = session;
  const hand = useHand(session);
  const restart = onRestart ?? (() => session.send({ type: "start" }));

  const ghost = room.standings.find(({ playback }) => playback);
  const target = ghost?.result && `The run to beat: ${score(ghost.result, live.raceSettings)}.`;
  const bar = (
    <SoloBar title={title} onRestart={restart}>
      {exit}
    </SoloBar>
  );
  return (
    <Page title={title} shape="fixed" class="race" bar={bar}>
      <Dashboard session={session} />
      <PlayBoard hand={hand} disks={live.raceSettings.disks}>
        <FirstSteps session={session} />
        <Finish session={session}>
          <b role="status">{room.phase === "results" && (session.leadsAlone ? "You win!" : whoWon(room.standings))}</b>
          {children}
          <div class="row fill">
            <Button look="primary" onClick={restart}>
              Again
            </Button>
            <ReplayButton session={session} />
          </div>
        </Finish>
      </PlayBoard>
      <BoardMessage hand={hand}>
        <p>
          {target} {session.run.value?.steps.value.length === 0 && "The ghost starts with your first move."}
        </p>
      </BoardMessage>
      <Rivals session={session} />
      <OfflineBanner session={session} />
    </Page>
  );
}
