import { useState } from "preact/hooks";
import type { Code, Join, Problem, Room, Token } from "../../generated/protocol";
import { newToken } from "../../platform/api";
import { lastName } from "../../platform/preferences";
import { t } from "../../text/catalogue";
import { explain } from "../../text/problems";
import { Button, Form } from "../../ui/controls";
import { TextField } from "../../ui/text-field";

export type Refusal = { join: Join; problem: Problem };

type Props = {
  room: Room;
  /** The device holds no seat in this room yet. */
  first: boolean;
  /** An attempt whose name was refused. */
  retry?: Refusal;
  /** Makes the new seat the owner's. */
  ownerToken?: Token;
  onEnter: (code: Code, join: Join) => void;
};

export function NewSeat({ room, first, retry, ownerToken, onEnter }: Props) {
  const [name, setName] = useState(retry?.join.name ?? (first ? lastName.value : ""));
  const named = !room.options.generated_names;
  const join = () => {
    if (named) lastName.value = name;
    onEnter(room.code, {
      role: "player",
      name: named ? name : undefined,
      token: ownerToken ?? retry?.join.token ?? newToken(),
    });
  };
  return (
    <Form onSubmit={join}>
      {named ? (
        <TextField
          label={t.common.yourName}
          value={name}
          onInput={setName}
          problem={retry && explain(retry.problem)}
          focused={first}
        />
      ) : (
        <p>{t.entrance.nameIsGiven}</p>
      )}
      <Button look={first ? "primary" : undefined}>{t.entrance.join}</Button>
    </Form>
  );
}
