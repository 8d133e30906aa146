import { useEffect, useState } from "preact/hooks";
import { navigate } from "../../platform/address";
import { replayPath } from "../../platform/paths";
import { lastName } from "../../platform/preferences";
import type { SoloRace } from "../../practice/solo-race";
import { Button, Form } from "../../ui/controls";
import { openDialog } from "../../ui/dialogs";
import { TextField } from "../../ui/text-field";

const LABEL = "Replay and analysis";

/** A practice run is stored only on request. It is then a replay like any other, with its analysis and links. */
export function ReplayButton({ race }: { race: SoloRace }) {
  const open = () => openReplay(race) || openDialog(LABEL, () => <PostRun race={race} />);
  return <Button onClick={open}>{LABEL}</Button>;
}

/** False until the run is stored. */
function openReplay(race: SoloRace) {
  const { replayId } = race.notes.value;
  if (replayId) navigate(replayPath(replayId, race.you), { fromPractice: true });
  return replayId !== undefined;
}

function PostRun({ race }: { race: SoloRace }) {
  const [name, setName] = useState(lastName.value);
  const [problem, setProblem] = useState<string>();
  const { replayId } = race.notes.value;
  // An effect, so that an answer that comes after the dialog was closed takes nobody away.
  useEffect(() => void openReplay(race), [replayId]);
  const post = async () => {
    lastName.value = name;
    setProblem(undefined);
    setProblem((await race.post(name))?.message);
  };
  return (
    <Form onSubmit={post}>
      <p>The run is saved under this name. Nobody else sees it unless you send them its link.</p>
      <TextField label="Your name" value={name} onInput={setName} problem={problem} focused />
      <Button look="primary">Open replay</Button>
    </Form>
  );
}
