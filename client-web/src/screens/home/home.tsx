import { CreateRoom } from "../../features/entrance/create-room";
import { hostRoom } from "../../features/entrance/host-room";
import { JoinByCode } from "../../features/entrance/join-by-code";
import { SelfSolvingTower } from "../../features/lesson/method-board";
import { lastName } from "../../platform/preferences";
import { seats } from "../../session/seats";
import { Button, Link } from "../../ui/controls";
import { Page } from "../../ui/page";
import "./home.css";

/** An ordinary room, so a friend can still join it. Three levels give anyone a rival near their own pace. */
const raceTheComputer = () => hostRoom({ name: lastName.value.trim() || "Guest" }, ["beginner", "casual", "skilled"]);

export function Home() {
  const [latest] = seats.value;
  const bar = latest && (
    <div class="actions">
      <Link to="room" class="button">
        Last room
      </Link>
    </div>
  );
  return (
    <Page class="home" bar={bar}>
      <section class="pitch">
        <h1>Race your friends up the Tower of Hanoi</h1>
        <p class="muted">One link, up to 100 players, every board live. No accounts, and nothing to install.</p>
      </section>
      <nav class="alone" aria-label="On your own">
        <Button onClick={raceTheComputer}>Race the computer</Button>
        <Link to="practice" class="button">
          Practice alone
        </Link>
        <Link to="learn" class="button">
          Learn the puzzle
        </Link>
      </nav>
      <div class="stack ways-in">
        <section class="panel stack">
          <h2>Join a room</h2>
          <JoinByCode />
        </section>
        <CreateRoom />
      </div>
      <SelfSolvingTower />
    </Page>
  );
}
