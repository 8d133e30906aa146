import { CreateRoom } from "../../features/entrance/create-room";
import { hostRoom } from "../../features/entrance/host-room";
import { JoinByCode } from "../../features/entrance/join-by-code";
import { SelfSolvingTower } from "../../features/lesson/method-board";
import { lastName } from "../../platform/preferences";
import { seats } from "../../session/seats";
import { t } from "../../text/catalogue";
import { Button, Link } from "../../ui/controls";
import { Page } from "../../ui/page";
import "./home.css";

/** An ordinary room, so a friend can still join it. Three levels give anyone a rival near their own pace. */
const raceTheComputer = () =>
  hostRoom({ name: lastName.value.trim() || t.names.guest }, ["beginner", "casual", "skilled"]);

export function Home() {
  const [latest] = seats.value;
  const bar = latest && (
    <div class="actions">
      <Link to="room" class="button">
        {t.home.lastRoom}
      </Link>
    </div>
  );
  return (
    <Page class="home" bar={bar}>
      <section class="pitch">
        <h1>{t.home.headline}</h1>
        <p class="muted">{t.home.pitch}</p>
      </section>
      <nav class="alone" aria-label={t.home.alone}>
        <Button onClick={raceTheComputer}>{t.home.computer}</Button>
        <Link to="practice" class="button">
          {t.home.practice}
        </Link>
        <Link to="learn" class="button">
          {t.home.learn}
        </Link>
      </nav>
      <div class="stack ways-in">
        <section class="panel stack">
          <h2>{t.home.joinRoom}</h2>
          <JoinByCode />
        </section>
        <CreateRoom />
      </div>
      <SelfSolvingTower />
    </Page>
  );
}
