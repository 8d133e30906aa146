import type { PacerLevel } from "../../generated/protocol";
import type { Session } from "../../session/session";
import { Button } from "../../ui/controls";

const LEVELS: PacerLevel[] = ["beginner", "casual", "skilled", "expert"];

export const Pacers = ({ session }: { session: Session }) => (
  <section class="stack">
    <h3>
      Computer racers <small>enter from the next race</small>
    </h3>
    <div class="row">
      {LEVELS.map((level) => (
        <Button key={level} look="small" onClick={() => session.send({ type: "add_pacer", level })}>
          Add {level}
        </Button>
      ))}
    </div>
    {session.room.pacers.map(({ id, name }) => (
      <Button key={id} look="small" onClick={() => session.send({ type: "remove", id })}>
        Remove {name}
      </Button>
    ))}
  </section>
);
