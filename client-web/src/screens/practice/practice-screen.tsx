import { useLayoutEffect } from "preact/hooks";
import { HINT_KEY } from "../../board/keys";
import { AfterRun } from "../../features/practice/after-run";
import { GuideButton } from "../../features/practice/guide";
import { HintMessage } from "../../features/practice/hint-message";
import { PracticePanel } from "../../features/practice/practice-panel";
import { KeyedButton, SoloBar } from "../../features/practice/solo-bar";
import { OwnRace } from "../../features/race/own-race";
import { useHand } from "../../features/race/use-hand";
import { amendTab, navigate, tabState } from "../../platform/address";
import { hasSolved } from "../../platform/preferences";
import { bestsFor, type PracticeSettings, practiceSettings } from "../../practice/memory";
import { freshPuzzle } from "../../practice/setup";
import { useSoloRace } from "../../practice/use-solo-race";
import { t } from "../../text/catalogue";
import { Button } from "../../ui/controls";
import { Page } from "../../ui/page";

export function PracticeScreen() {
  const [race, begin] = useSoloRace(() => freshPuzzle(practiceSettings.value, tabState().guided));
  const hand = useHand(race);
  const { hint, settings, running } = race;
  const { disks, layout } = settings;
  const { guided } = race.setup;
  useLayoutEffect(() => amendTab({ guided }), [guided]);

  const start = (change?: Partial<PracticeSettings>, withGuide = false) => {
    const next = { disks, layout, ...change };
    if (change) practiceSettings.value = next;
    begin(freshPuzzle(next, withGuide));
  };
  const askForHint = () => {
    hand.dismissOutcome();
    race.askForHint();
  };

  const untouched = race.run.steps.value.length === 0;
  const message = () => {
    if (hint) return <HintMessage race={race} hand={hand} hint={hint} />;
    if (untouched && !hasSolved.value) return <GuideButton look="small" />;
    const best = (untouched || !running) && !guided && bestsFor(settings)?.ghost;
    if (best) return <Button onClick={() => navigate("practice", { ghost: best })}>{t.practice.raceBest}</Button>;
    return running ? undefined : "";
  };
  const bar = (
    <SoloBar title={t.practice.title} onRestart={() => start(undefined, guided && running)}>
      <KeyedButton label={t.practice.hint} shortcut={HINT_KEY} action={askForHint} />
    </SoloBar>
  );
  return (
    <Page title={t.practice.title} shape="fixed" class={guided ? "race practice guided" : "race practice"} bar={bar}>
      <OwnRace race={race} hand={hand} hint={hint} message={message()}>
        <AfterRun race={race} onStart={start} />
      </OwnRace>
      <PracticePanel settings={settings} onChange={start} />
    </Page>
  );
}
