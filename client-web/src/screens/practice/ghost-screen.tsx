import type { ComponentChildren } from "preact";
import { Rivals } from "../../features/lanes/rivals";
import { NewBest } from "../../features/practice/new-best";
import { ReplayButton } from "../../features/practice/replay-button";
import { SoloBar } from "../../features/practice/solo-bar";
import { OwnRace } from "../../features/race/own-race";
import { useHand } from "../../features/race/use-hand";
import { type Setup, setsBests } from "../../practice/setup";
import { useSoloRace } from "../../practice/use-solo-race";
import { t } from "../../text/catalogue";
import { score, whoWon } from "../../text/results";
import { Button } from "../../ui/controls";
import { Page } from "../../ui/page";

type Props = {
  /** Asked again for each new run. */
  setup: () => Setup;
  title: string;
  exit: ComponentChildren;
};

/** One player against a recorded run. It is a race, so it has no hints. */
export function GhostScreen({ setup, title, exit }: Props) {
  const [race, begin] = useSoloRace(setup);
  const restart = () => begin(setup());
  const target = race.standings.find(({ playback }) => playback)?.result;
  const message = (
    <p>
      {target && t.practice.toBeat(score(target, race.settings))}{" "}
      {race.run.steps.value.length === 0 && t.practice.ghostWaits}
    </p>
  );
  const bar = (
    <SoloBar title={title} onRestart={restart}>
      {exit}
    </SoloBar>
  );
  const isKnownScramble = !race.setup.ghost?.challenge && !setsBests(race.setup);
  return (
    <Page title={title} shape="fixed" class="race" bar={bar}>
      <OwnRace race={race} hand={useHand(race)} message={message}>
        <b role="status">{race.leadsAlone ? t.results.youWin : whoWon(race.standings)}</b>
        <NewBest race={race} />
        {isKnownScramble && <small>{t.practice.knownScramble}</small>}
        <div class="row fill">
          <Button look="primary" onClick={restart}>
            {t.practice.again}
          </Button>
          <ReplayButton race={race} />
        </div>
      </OwnRace>
      <Rivals race={race} />
    </Page>
  );
}
