import { useMemo } from "preact/hooks";
import { prefersStillness } from "../board/motion";
import { tabState } from "../browser/address";
import type { RaceId, Replay } from "../generated/protocol";
import { NotFound } from "../home/not-found";
import { findRace, useAnswer } from "../net/api";
import { RaceDownload } from "../results/download";
import { ResultsTable } from "../results/results-table";
import { Connecting } from "../room/connecting";
import { dateAndTime } from "../text/numbers";
import { settingsSummary, whoWon } from "../text/words";
import { Button, Link } from "../ui/controls";
import { Page } from "../ui/page";
import { Scroller } from "../ui/scroller";
import { Pin, Wall } from "../watch/wall";
import { RunAnalysis } from "./analysis";
import { BetterMove } from "./better-move";
import { ReplayPlayer } from "./player";
import { ReplayCard } from "./replay-card";
import { Transport } from "./transport";
import "./replay.css";

/** More boards than this need more of the screen than the selected one does. */
const CROWD = 12;

export function ReplayPage({ id }: { id: RaceId }) {
  const answer = useAnswer(() => findRace(id), [id]);
  if (!answer) return <Connecting />;
  return answer.trouble ? <NotFound trouble={answer.trouble} /> : <ReplayScreen replay={answer.value} />;
}

/** Opens where the address says, or else plays from the start with the winner selected. */
function openPlayer(replay: Replay) {
  const query = new URLSearchParams(location.search);
  const chosen = replay.standings.find(({ id }) => `${id}` === query.get("run")) ?? replay.standings[0];
  const player = new ReplayPlayer(replay, chosen?.id ?? 0);
  const move = Number.parseInt(query.get("move") ?? "", 10);
  if (move > 0) player.stepTo(move - 1);
  else player.playing.value = !prefersStillness.value;
  return player;
}

function ReplayScreen({ replay }: { replay: Replay }) {
  const player = useMemo(() => openPlayer(replay), [replay]);
  const { runs, standings, settings } = replay;
  const selected = player.selected.value;
  const chosen = standings.find(({ id }) => id === selected);
  const select = (id: number) => (player.selected.value = id);
  const bar = (
    <>
      <h1>Replay</h1>
      <span class="chip wide-only">{settingsSummary(settings)}</span>
      <div class="actions">
        {tabState().fromPractice ? (
          <Button onClick={() => history.back()}>Practice again</Button>
        ) : (
          <Link to="" class="button">
            Start a race
          </Link>
        )}
      </div>
    </>
  );
  return (
    <Page title={`Replay: ${whoWon(standings)}`} shape="fixed" class="stage replay" bar={bar}>
      <div class={`boards ${runs.length > 1 ? "with-pinned" : ""} ${runs.length > CROWD ? "crowded" : ""}`}>
        <Transport player={player} />
        <section class="pinned" aria-label="Selected board">
          {chosen && (
            <ReplayCard key={selected} player={player} standing={chosen} glide full>
              <BetterMove player={player} />
            </ReplayCard>
          )}
        </section>
        {runs.length > 1 && (
          <Wall count={runs.length}>
            {(look) =>
              standings.map((standing) => (
                <ReplayCard key={standing.id} player={player} standing={standing} glide={look.glide}>
                  <Pin name={standing.name} pinned={standing === chosen} onClick={() => select(standing.id)} />
                </ReplayCard>
              ))
            }
          </Wall>
        )}
      </div>
      <Scroller label="Analysis and results" class="stack">
        <RunAnalysis
          replay={replay}
          selected={selected}
          onSelect={select}
          onJump={(n) => player.stepTo(n - 1)}
          cursor={player.ms}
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
