import type { PacerLevel } from "../../generated/protocol";
import type { Session } from "../../session/session";
import { t } from "../../text/catalogue";
import { nameOf } from "../../text/names";
import { Button } from "../../ui/controls";

const LEVELS: PacerLevel[] = ["beginner", "casual", "skilled", "expert"];

export const Pacers = ({ session }: { session: Session }) => (
  <section class="stack">
    <h3>
      {t.host.pacers} <small>{t.host.pacersEnter}</small>
    </h3>
    <div class="row">
      {LEVELS.map((level) => (
        <Button key={level} look="small" onClick={() => session.send({ type: "add_pacer", level })}>
          {t.host.addPacer[level]}
        </Button>
      ))}
    </div>
    {session.room.pacers.map((pacer) => (
      <Button key={pacer.id} look="small" onClick={() => session.send({ type: "remove", id: pacer.id })}>
        {t.host.remove(nameOf(pacer))}
      </Button>
    ))}
  </section>
);
