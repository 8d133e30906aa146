import { url } from "../browser/address";
import type { Options } from "../generated/protocol";
import { openScores } from "../results/scores";
import { bigScreenPath, overlayPath } from "../room/paths";
import { PlayerList } from "../room/player-list";
import { SitButton } from "../room/sit-button";
import { StreamingToggle } from "../room/streaming-toggle";
import type { Session } from "../session/session";
import { Button, Toggle } from "../ui/controls";
import { CopyButton } from "../ui/copy-button";
import { askFirst, openDialog } from "../ui/dialogs";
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

export const openHostMenu = (session: Session) => openDialog("Host", () => <HostMenu session={session} />);

function HostMenu({ session }: { session: Session }) {
  const { room } = session;
  if (!session.isHost.value) return <p>Someone else is the host now.</p>;
  const { underWay } = session.live;
  const newGroup = () =>
    askFirst(
      "Start a new group?",
      "Every other seat and all scores are cleared. Past races and the link stay, and the room is unlocked.",
      "Start new group",
      () => session.send({ type: "new_group" }),
    );
  // Only the room's own host may decide that nobody stands in.
  const options = OPTIONS.filter(([option]) => option !== "keep_host" || room.absent_host === undefined);
  return (
    <>
      <section class="pairs">
        {underWay && <EndRaceButton session={session} />}
        <Button onClick={() => open(url(bigScreenPath(room)), "_blank", "noopener,popup,width=1280,height=720")}>
          Open big screen
        </Button>
        <CopyButton text={url(overlayPath(room))} label="Copy overlay address" />
        <Button onClick={() => openScores(session)}>Scores and past races</Button>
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
      {room.players.length > 0 && (
        <section class="stack">
          <h3>
            Players <small>choose one to rename or remove</small>
          </h3>
          <PlayerList session={session} sorted onChoose={(player) => openPlayerActions(session, player)} />
        </section>
      )}
      <RaceRules session={session} />
      <Pacers session={session} />
      <section class="pairs">
        <Button onClick={newGroup} disabled={underWay}>
          Start a new group
        </Button>
        <Button onClick={() => openReplaceCode(session)}>Replace the code</Button>
      </section>
    </>
  );
}
