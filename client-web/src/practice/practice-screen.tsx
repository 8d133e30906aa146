import { useEffect, useState } from "preact/hooks";
import { BoardMessage } from "../board/board-message";
import { HINT_KEY, RESTART_KEY, useKeys } from "../board/keys";
import { openKeys } from "../board/keys-dialog";
import { PlayBoard } from "../board/play-board";
import { useWakeLock } from "../browser/wake-lock";
import { Dashboard } from "../race/dashboard";
import { Finish } from "../race/finish";
import { useHand } from "../race/use-hand";
import { OfflineBanner } from "../room/connecting";
import type { Session } from "../session/session";
import { Button, IconButton } from "../ui/controls";
import { MuteButton } from "../ui/mute-button";
import { Page } from "../ui/page";
import { AfterRun } from "./after-run";
import { hasSolved, type PracticeSettings, practiceSettings } from "./memory";
import { PracticePanel } from "./practice-panel";
import { useHint } from "./use-hint";
import "./practice.css";

export function PracticeScreen({ session, onRaceBest }: { session: Session; onRaceBest?: () => void }) {
  const hand = useHand(session);
  const [guided, setGuided] = useState(false);
  const { hint, ask } = useHint(session, guided);
  useWakeLock(session.running.value);

  const start = (change?: Partial<PracticeSettings>, withGuide = false) => {
    if (change) {
      practiceSettings.value = { ...practiceSettings.value, ...change };
      session.send({ type: "settings", ...change });
    }
    session.send({ type: "start" });
    setGuided(withGuide);
  };
  const restart = () => start(undefined, guided && session.running.value);
  const guide = () => start({ disks: 3, layout: "classic" }, true);
  useKeys((key) => (key === RESTART_KEY ? restart : key === HINT_KEY ? ask : undefined));

  const solved = session.run.value?.solved.value;
  useEffect(() => {
    if (solved) hasSolved.value = true;
  }, [solved]);

  const untouched = session.run.value?.steps.value.length === 0;
  const message = () => {
    if (hint) return <p>{hint.why}</p>;
    if (guided) return "";
    if (untouched && !hasSolved.value) return <GuideOffer onAccept={guide} />;
    if ((untouched || solved) && onRaceBest) return <Button onClick={onRaceBest}>Race your best</Button>;
    return solved ? "" : undefined;
  };
  const bar = (
    <>
      <h1>Practice</h1>
      <div class="actions">
        <span class="wide-only">
          <IconButton icon="keys" label="Keys" onClick={openKeys} />
        </span>
        <MuteButton />
        <Button onClick={ask}>
          Hint <Shortcut name={HINT_KEY} />
        </Button>
        <Button onClick={restart}>
          Restart <Shortcut name={RESTART_KEY} />
        </Button>
      </div>
    </>
  );
  return (
    <Page title="Practice" shape="fixed" class="race practice" bar={bar}>
      <Dashboard session={session} />
      <PlayBoard hand={hand} disks={session.live.raceSettings.disks} hint={hint}>
        <Finish session={session}>
          <AfterRun session={session} guided={guided} onStart={start} />
        </Finish>
      </PlayBoard>
      <BoardMessage hand={hand}>{message()}</BoardMessage>
      <PracticePanel settings={session.room.settings} onChange={start} onGuide={guide} />
      <OfflineBanner session={session} />
    </Page>
  );
}

const GuideOffer = ({ onAccept }: { onAccept: () => void }) => (
  <p>
    New to the puzzle?{" "}
    <Button look="small" onClick={onAccept}>
      Guide me through 3 disks
    </Button>
  </p>
);

const Shortcut = ({ name }: { name: string }) => <kbd class="with-keys wide-only">{name}</kbd>;
