import { useLayoutEffect, useState } from "preact/hooks";
import { BoardMessage } from "../board/board-message";
import { HINT_KEY } from "../board/keys";
import { PlayBoard } from "../board/play-board";
import { amendTab, navigate, tabState } from "../browser/address";
import { hasSolved } from "../browser/preferences";
import { FirstSteps } from "../learn/first-steps";
import { Dashboard } from "../race/dashboard";
import { Finish } from "../race/finish";
import { useHand } from "../race/use-hand";
import { OfflineBanner } from "../room/connecting";
import type { Session } from "../session/session";
import { Button } from "../ui/controls";
import { Page } from "../ui/page";
import { AfterRun } from "./after-run";
import { GuideButton, GuideStep } from "./guide";
import { bestsFor, type PracticeSettings, practiceSettings } from "./memory";
import { PracticePanel } from "./practice-panel";
import { KeyedButton, SoloBar } from "./solo-bar";
import { useHint } from "./use-hint";
import "./practice.css";

export function PracticeScreen({ session }: { session: Session }) {
  const { disks, layout } = session.room.settings;
  const hand = useHand(session);
  const [guided, setGuided] = useState(tabState().guided ?? false);
  const { hint, ask } = useHint(session, guided);
  useLayoutEffect(() => amendTab({ guided }), [guided]);

  const start = (change?: Partial<PracticeSettings>, withGuide = false) => {
    if (change) {
      practiceSettings.value = { ...practiceSettings.value, ...change };
      session.send({ type: "settings", ...change });
    }
    session.send({ type: "start" });
    setGuided(withGuide);
  };

  const solved = session.run.value?.solved.value;
  const untouched = session.run.value?.steps.value.length === 0;
  const message = () => {
    if (guided) return <GuideStep session={session} hand={hand} hint={hint} />;
    if (hint) return <p>{hint.why}</p>;
    if (untouched && !hasSolved.value) return <GuideButton look="small" />;
    const best = (untouched || solved) && bestsFor({ disks, layout })?.ghost;
    if (best) return <Button onClick={() => navigate("practice", { ghost: best })}>Race your best</Button>;
    return solved ? "" : undefined;
  };
  const bar = (
    <SoloBar title="Practice" onRestart={() => start(undefined, guided && session.running.value)}>
      <KeyedButton label="Hint" shortcut={HINT_KEY} action={ask} />
    </SoloBar>
  );
  return (
    <Page title="Practice" shape="fixed" class={guided ? "race practice guided" : "race practice"} bar={bar}>
      <Dashboard session={session} />
      <PlayBoard hand={hand} disks={session.live.raceSettings.disks} hint={hint}>
        <FirstSteps session={session} />
        <Finish session={session}>
          <AfterRun session={session} guided={guided} onStart={start} />
        </Finish>
      </PlayBoard>
      <BoardMessage hand={hand}>{message()}</BoardMessage>
      <PracticePanel settings={{ disks, layout }} onChange={start} />
      <OfflineBanner session={session} />
    </Page>
  );
}
