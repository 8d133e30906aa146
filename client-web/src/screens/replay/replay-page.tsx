import { useMemo } from "preact/hooks";
import { prefersStillness } from "../../board/motion";
import { RunAnalysis } from "../../features/analysis/analysis";
import { Connecting } from "../../features/entrance/connecting";
import { NotFound } from "../../features/entrance/not-found";
import { LargeBoard } from "../../features/lanes/large-board";
import { Wall } from "../../features/lanes/wall";
import { BetterMove } from "../../features/replay/better-move";
import { Transport } from "../../features/replay/transport";
import { RaceDownload } from "../../features/results/download";
import { ResultsTable } from "../../features/results/results-table";
import type { RaceId, Replay } from "../../generated/protocol";
import { ReplayRace } from "../../model/replay-race";
import { tabState } from "../../platform/address";
import { findRace, useAnswer } from "../../platform/api";
import { t } from "../../text/catalogue";
import { dateAndTime } from "../../text/numbers";
import { settingsSummary, whoWon } from "../../text/results";
import { Button, Link } from "../../ui/controls";
import { Page } from "../../ui/page";
import { Scroller } from "../../ui/scroller";
import "./replay.css";

/** More boards than this need more of the screen than the selected one does. */
const CROWD = 12;

export function ReplayPage({ id }: { id: RaceId }) {
  const answer = useAnswer(() => findRace(id), [id]);
  if (!answer) return <Connecting />;
  return answer.trouble ? <NotFound trouble={answer.trouble} /> : <ReplayScreen replay={answer.value} />;
}

/** Opens where the address says, or else plays from the start with the winner selected. */
function openReplay(replay: Replay) {
  const query = new URLSearchParams(location.search);
  // Whatever follows the digits was left there by a chat app.
  const numberAt = (name: string) => Number.parseInt(query.get(name) ?? "", 10);
  const chosen = replay.standings.find(({ id }) => id === numberAt("run")) ?? replay.standings[0];
  const race = new ReplayRace(replay, chosen?.id ?? 0);
  const move = numberAt("move");
  if (move > 0) race.stepTo(move - 1);
  else race.playing.value = !prefersStillness.value;
  return race;
}

function ReplayScreen({ replay }: { replay: Replay }) {
  const race = useMemo(() => openReplay(replay), [replay]);
  const { runs, standings, settings } = replay;
  const selected = race.selected.value;
  const chosen = race.boards.find((board) => board.peek().id === selected);
  const select = (id: number) => (race.selected.value = id);
  const bar = (
    <>
      <h1>{t.replay.title}</h1>
      <span class="chip wide-only">{settingsSummary(settings)}</span>
      <div class="actions">
        {tabState().fromPractice ? (
          <Button onClick={() => history.back()}>{t.replay.practiceAgain}</Button>
        ) : (
          <Link to="" class="button">
            {t.replay.startRace}
          </Link>
        )}
      </div>
    </>
  );
  return (
    <Page title={t.replay.titleOf(whoWon(standings))} shape="fixed" class="stage replay" bar={bar}>
      <div class={`boards ${runs.length > 1 ? "with-pinned" : ""} ${runs.length > CROWD ? "crowded" : ""}`}>
        <Transport race={race} />
        {chosen && (
          <LargeBoard race={race} board={chosen} label={t.replay.selected}>
            <BetterMove race={race} />
          </LargeBoard>
        )}
        {runs.length > 1 && <Wall race={race} pinned={selected} onPin={select} />}
      </div>
      <Scroller label={t.replay.side} class="stack">
        <RunAnalysis
          replay={replay}
          selected={selected}
          onSelect={select}
          onJump={(n) => race.stepTo(n - 1)}
          cursor={race.ms}
        />
        <section class="panel stack">
          <h2>
            {whoWon(standings)} <small>{dateAndTime(replay.ended_at)}</small>
          </h2>
          <ResultsTable standings={standings} />
          <RaceDownload id={replay.id} />
        </section>
      </Scroller>
    </Page>
  );
}
