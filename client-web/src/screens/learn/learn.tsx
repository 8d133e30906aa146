import { EscapeKey, PegKeys } from "../../board/key-caps";
import { openKeys } from "../../board/keys-dialog";
import { MethodBoard, SelfSolvingTower } from "../../features/lesson/method-board";
import { RatingsTable } from "../../features/lesson/ratings-table";
import { GuideButton } from "../../features/practice/guide";
import { t } from "../../text/catalogue";
import { Link } from "../../ui/controls";
import { Page } from "../../ui/page";
import "./learn.css";

const bar = (
  <div class="actions">
    <Link to="practice" class="button">
      {t.practice.title}
    </Link>
  </div>
);

const keysLink = (words: string) => (
  <button type="button" class="link" onClick={openKeys}>
    {words}
  </button>
);

const { title, headline, controls, method, proof, clock, ratings, legend } = t.lesson;

export const Learn = () => (
  <Page title={title} class="learn" bar={bar}>
    <h1>{headline}</h1>
    <div class="panel stack">
      <SelfSolvingTower />
      <p>
        <b>{t.puzzle.goal}</b> {t.puzzle.rule}
      </p>
      <GuideButton look="primary" />
    </div>

    <h2>{controls.title}</h2>
    <p>
      {t.puzzle.control} {controls.more}
    </p>
    <p class="with-keys">{controls.keyboard(<PegKeys />, <EscapeKey />, keysLink)}</p>

    <h2>{method.title}</h2>
    <p>{method.intro}</p>
    <ol>
      <li>{method.smallest()}</li>
      <li>{method.other()}</li>
    </ol>
    <p>{method.wrongWay}</p>
    <MethodBoard />

    <h2>{proof.title}</h2>
    <p>{proof.argument()}</p>
    <p class="formula" dir="ltr" translate={false}>
      {proof.formula()}
    </p>
    <p>{proof.doubling}</p>

    <h2>{clock.title}</h2>
    <p>{clock.own}</p>
    <p>{clock.fair}</p>

    <h2>{ratings.title}</h2>
    <p>{ratings.intro}</p>
    <RatingsTable />

    <h2>{legend.title}</h2>
    <p>{legend.tale}</p>
  </Page>
);
