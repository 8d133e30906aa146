import { useState } from "preact/hooks";
import { navigate } from "../browser/address";
import { lastName } from "../browser/preferences";
import type { Join } from "../generated/protocol";
import { SelfSolvingTower } from "../learn/method-board";
import { createRoom, newToken } from "../net/api";
import { roomPath } from "../room/paths";
import { StreamingToggle } from "../room/streaming-toggle";
import { seats } from "../session/seats";
import { Button, Form, Link, Toggle } from "../ui/controls";
import { Page } from "../ui/page";
import { TextField } from "../ui/text-field";
import { JoinByCode } from "./join-by-code";
import { RaceTheComputer } from "./race-the-computer";
import "./home.css";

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
        <RaceTheComputer />
        <Link to="practice" class="button">
          Practice alone
        </Link>
        <Link to="learn" class="button">
          Learn the puzzle
        </Link>
      </nav>
      <div class="stack ways-in">
        <CreateRoom />
        <section class="panel">
          <JoinByCode />
        </section>
      </div>
      <SelfSolvingTower />
    </Page>
  );
}

function CreateRoom() {
  const [name, setName] = useState(lastName.value);
  const [racing, setRacing] = useState(true);
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);

  const create = async () => {
    const token = newToken();
    setBusy(true);
    const { value: room, trouble } = await createRoom({ token });
    setBusy(false);
    if (trouble) return setProblem(trouble.message);
    if (racing) lastName.value = name;
    const join: Join = racing ? { token, role: "player", name } : { token, role: "spectator" };
    navigate(roomPath(room), { code: room.code, join });
  };

  return (
    <Form class="panel stack" onSubmit={create}>
      <h2>Start a room</h2>
      {racing && <TextField label="Your name" value={name} onInput={setName} />}
      <Toggle
        label="Host without racing"
        detail="For a class or a show."
        on={!racing}
        onChange={(on) => setRacing(!on)}
      />
      <StreamingToggle />
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <Button look="primary" disabled={busy}>
        Create room
      </Button>
    </Form>
  );
}
