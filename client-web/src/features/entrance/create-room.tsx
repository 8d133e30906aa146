import { useState } from "preact/hooks";
import { lastName } from "../../platform/preferences";
import { t } from "../../text/catalogue";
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
    if (racing && !name.trim()) return setNameProblem(t.home.nameMissing);
    setBusy(true);
    await hostRoom(racing ? { role: "player", name } : { role: "spectator" });
    setBusy(false);
  };

  return (
    <Form class="panel stack" onSubmit={create}>
      <h2>{t.home.startRoom}</h2>
      {racing && <TextField label={t.common.yourName} value={name} onInput={setName} problem={nameProblem} />}
      <Toggle {...t.home.hostOnly} on={!racing} onChange={(on) => setRacing(!on)} />
      <StreamingToggle />
      <Button look="primary" disabled={busy}>
        {t.home.create}
      </Button>
    </Form>
  );
}
