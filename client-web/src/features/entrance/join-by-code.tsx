import { useState } from "preact/hooks";
import { navigate } from "../../platform/address";
import { findRoom } from "../../platform/api";
import { roomPath } from "../../platform/paths";
import { streaming } from "../../platform/preferences";
import { t } from "../../text/catalogue";
import { explain } from "../../text/problems";
import { Button, Form } from "../../ui/controls";
import { TextField } from "../../ui/text-field";
import "./join-by-code.css";

export function JoinByCode() {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string>();

  const find = async () => {
    if (!text.trim()) return setProblem(t.home.codeMissing);
    const { value: room, trouble } = await findRoom(text);
    if (trouble) setProblem(explain(trouble));
    else navigate(roomPath(room), { code: room.code });
  };

  return (
    <Form class="join-by-code" onSubmit={find}>
      <TextField
        label={t.home.code}
        kind={streaming.value ? "hidden-code" : "code"}
        value={text}
        onInput={setText}
        problem={problem}
      />
      <Button>{t.entrance.join}</Button>
    </Form>
  );
}
