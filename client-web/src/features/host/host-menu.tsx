import type { ComponentChildren } from "preact";
import type { Options } from "../../generated/protocol";
import { url } from "../../platform/address";
import { bigScreenPath, overlayPath } from "../../platform/paths";
import type { Session } from "../../session/session";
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

const OPTIONS: [keyof Options, string, string?][] = [
  ["locked", "Lock the room", "No new players. Those with a seat can return, and anyone can watch."],
  ["generated_names", "Hand out names", "Players get friendly names. Untick it to bring their own back."],
  ["keep_host", "Stay host while away", "Otherwise a player stands in until you are back."],
  ["reactions", "Allow reactions"],
];

type Props = {
  session: Session;
  onScores: () => void;
  /** Shown once the code has been replaced. */
  newInvite: ComponentChildren;
};

export function HostMenu({ session, onScores, newInvite }: Props) {
  const { room } = session;
  if (!session.isHost.value) return <p>Someone else is the host now.</p>;
  const { underWay } = session.live;
  const newGroup = () =>
    askFirst(
      "Start a new group?",
      "Every other seat, all scores and the best runs are cleared. Past races and the link stay, and the room is unlocked.",
      "Start new group",
      () => session.send({ type: "new_group" }),
    );
  const isStandIn = session.isStandIn.value;
  const options = OPTIONS.filter(([option]) => option !== "keep_host" || !isStandIn);
  return (
    <>
      {isStandIn && <p class="muted">You stand in until the host is back, so some controls are left out.</p>}
      <section class="pairs">
        {underWay && <EndRaceButton session={session} />}
        <Button onClick={() => open(url(bigScreenPath(room)), "_blank", "noopener,popup,width=1280,height=720")}>
          Open big screen
        </Button>
        <CopyButton text={url(overlayPath(room))} label="Copy overlay address" />
        <Button onClick={onScores}>Scores and past races</Button>
        <SitButton session={session} />
      </section>
      <section class="stack">
        <h3>Room</h3>
        {options.map(([option, label, detail]) => (
          <Toggle
            key={option}
            label={label}
            detail={detail}
            on={room.options[option]}
            onChange={(on) => session.send({ type: "options", [option]: on })}
          />
        ))}
        <StreamingToggle />
      </section>
      {session.live.people.length > 0 && (
        <section class="stack">
          <h3>
            Players <small>choose one to rename or remove</small>
          </h3>
          <PlayerList session={session} everyone onChoose={(player) => openPlayerActions(session, player)} />
        </section>
      )}
      <RaceRules session={session} />
      <Pacers session={session} />
      {!isStandIn && (
        <section class="pairs">
          <Button onClick={newGroup} disabled={underWay}>
            Start a new group
          </Button>
          <Button onClick={() => openReplaceCode(session, newInvite)}>Replace the code</Button>
        </section>
      )}
    </>
  );
}
