import { useEffect, useState } from "preact/hooks";
import { navigate } from "../../platform/address";
import type { Trouble } from "../../platform/api";
import { replayPath } from "../../platform/paths";
import { lastName } from "../../platform/preferences";
import type { SoloRace } from "../../practice/solo-race";
import { t } from "../../text/catalogue";
import { explain, isAboutName } from "../../text/problems";
import { Button, Form } from "../../ui/controls";
import { openDialog } from "../../ui/dialogs";
import { TextField } from "../../ui/text-field";

/** A practice run is stored only on request. It is then a replay like any other, with its analysis and links. */
export function ReplayButton({ race }: { race: SoloRace }) {
  const open = () => openReplay(race) || openDialog(t.practice.replay, () => <PostRun race={race} />);
  return <Button onClick={open}>{t.practice.replay}</Button>;
}

/** False until the run is stored. */
function openReplay(race: SoloRace) {
  const { replayId } = race.notes.value;
  if (replayId) navigate(replayPath(replayId, race.you), { fromPractice: true });
  return replayId !== undefined;
}

function PostRun({ race }: { race: SoloRace }) {
  const [name, setName] = useState(lastName.value);
  const [trouble, setTrouble] = useState<Trouble>();
  const { replayId } = race.notes.value;
  // An effect, so that an answer that comes after the dialog was closed takes nobody away.
  useEffect(() => void openReplay(race), [replayId]);
  const post = async () => {
    lastName.value = name;
    setTrouble(undefined);
    setTrouble(await race.post(name));
  };
  const problem = trouble && explain(trouble);
  return (
    <Form onSubmit={post}>
      <p>{t.practice.savedAs}</p>
      <TextField
        label={t.common.yourName}
        value={name}
        onInput={setName}
        problem={isAboutName(trouble) ? problem : undefined}
        focused
      />
      {problem && !isAboutName(trouble) && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <Button look="primary">{t.practice.openReplay}</Button>
    </Form>
  );
}
