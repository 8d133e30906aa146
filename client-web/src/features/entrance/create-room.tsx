import { useState } from "preact/hooks";
import { lastName } from "../../platform/preferences";
import { Button, Form, Toggle } from "../../ui/controls";
import { TextField } from "../../ui/text-field";
import { StreamingToggle } from "../../widgets/streaming-toggle";
import { hostRoom } from "./host-room";

export function CreateRoom() {
  const [racing, setRacing] = useState(true);
  const [nameProblem, setNameProblem] = useState<string>();
  const [busy, setBusy] = useState(false);
  const name = lastName.value;

  // Remembered as it is typed, so that it also serves someone who goes on to join by code.
  const setName = (typed: string) => {
    lastName.value = typed;
    setNameProblem(undefined);
  };
  const create = async () => {
    if (racing && !name.trim()) return setNameProblem("Type your name.");
    setBusy(true);
    await hostRoom(racing ? { role: "player", name } : { role: "spectator" });
    setBusy(false);
  };

  return (
    <Form class="panel stack" onSubmit={create}>
      <h2>Start a room</h2>
      {racing && <TextField label="Your name" value={name} onInput={setName} problem={nameProblem} />}
      <Toggle
        label="Host without racing"
        detail="For a class or a show."
        on={!racing}
        onChange={(on) => setRacing(!on)}
      />
      <StreamingToggle />
      <Button look="primary" disabled={busy}>
        Create room
      </Button>
    </Form>
  );
}
