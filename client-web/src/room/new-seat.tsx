import { useState } from "preact/hooks";
import { lastName } from "../browser/preferences";
import type { Code, Join, Problem, Room } from "../generated/protocol";
import { newToken } from "../net/api";
import { Button, Form } from "../ui/controls";
import { TextField } from "../ui/text-field";

export type Refusal = { join: Join; problem: Problem };

type Props = {
  room: Room;
  /** The device holds no seat in this room yet. */
  first: boolean;
  /** An attempt whose name was refused. */
  retry?: Refusal;
  onEnter: (code: Code, join: Join) => void;
};

export function NewSeat({ room, first, retry, onEnter }: Props) {
  const [name, setName] = useState(retry?.join.name ?? (first ? lastName.value : ""));
  const named = !room.options.generated_names;
  const join = () => {
    if (named) lastName.value = name;
    // The token of a refused name is used again, since it may be the one that makes the host.
    onEnter(room.code, { role: "player", name: named ? name : undefined, token: retry?.join.token ?? newToken() });
  };
  return (
    <Form onSubmit={join}>
      {named ? (
        <TextField label="Your name" value={name} onInput={setName} problem={retry?.problem.message} focused={first} />
      ) : (
        <p>This room will give you a name.</p>
      )}
      <Button look={first ? "primary" : undefined}>Join</Button>
    </Form>
  );
}
