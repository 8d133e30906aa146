import type { ComponentChildren } from "preact";
import type { Options } from "../../generated/protocol";
import { url } from "../../platform/address";
import { bigScreenPath, overlayPath } from "../../platform/paths";
import type { Session } from "../../session/session";
import { t } from "../../text/catalogue";
import { Button, Toggle } from "../../ui/controls";
import { CopyButton } from "../../ui/copy-button";
import { askFirst } from "../../ui/dialogs";
import { PlayerList } from "../../widgets/player-list";
import { SitButton } from "../../widgets/sit-button";
import { StreamingToggle } from "../../widgets/streaming-toggle";
import { Pacers } from "./pacers";
import { openPlayerActions } from "./player-actions";
import { EndRaceButton, RaceRules } from "./race-rules";
import { openReplaceCode } from "./replace-code";

const OPTIONS: (keyof Options)[] = ["locked", "generated_names", "keep_host", "reactions"];

type Props = {
  session: Session;
  onScores: () => void;
  /** Shown once the code has been replaced. */
  newInvite: ComponentChildren;
};

export function HostMenu({ session, onScores, newInvite }: Props) {
  const { room } = session;
  const { underWay } = session.live;
  const newGroup = () =>
    askFirst(
      () => session.isFullHost.value && !session.live.underWay && t.host.askNewGroup,
      () => session.send({ type: "new_group" }),
    );
  const isStandIn = session.isStandIn.value;
  const options = OPTIONS.filter((option) => option !== "keep_host" || !isStandIn);
  return (
    <>
      {isStandIn && <p class="muted">{t.host.standIn}</p>}
      <section class="pairs">
        {underWay && <EndRaceButton session={session} />}
        <Button onClick={() => open(url(bigScreenPath(room)), "_blank", "noopener,popup,width=1280,height=720")}>
          {t.host.bigScreen}
        </Button>
        <CopyButton text={url(overlayPath(room))} label={t.host.copyOverlay} />
        <Button onClick={onScores}>{t.results.scoresAndRaces}</Button>
        <SitButton session={session} />
      </section>
      <section class="stack">
        <h3>{t.host.room}</h3>
        {options.map((option) => (
          <Toggle
            key={option}
            {...t.host.options[option]}
            on={room.options[option]}
            onChange={(on) => session.send({ type: "options", [option]: on })}
          />
        ))}
        <StreamingToggle />
      </section>
      {session.live.people.length > 0 && (
        <section class="stack">
          <h3>
            {t.room.players} <small>{t.host.choosePlayer}</small>
          </h3>
          <PlayerList session={session} everyone onChoose={(player) => openPlayerActions(session, player.id)} />
        </section>
      )}
      <RaceRules session={session} />
      <Pacers session={session} />
      {!isStandIn && (
        <section class="pairs">
          <Button onClick={newGroup} disabled={underWay}>
            {t.host.newGroup}
          </Button>
          <Button onClick={() => openReplaceCode(session, newInvite)}>{t.host.newCode.title}</Button>
        </section>
      )}
    </>
  );
}
