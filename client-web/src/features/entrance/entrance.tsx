import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Code, ErrorCode, Join, Room } from "../../generated/protocol";
import { amendTab } from "../../platform/address";
import { findRoom, useAnswer } from "../../platform/api";
import { playCode, roomPath } from "../../platform/paths";
import { AS_SPECTATOR } from "../../session/connection";
import { type Seat, seats } from "../../session/seats";
import { counted } from "../../text/numbers";
import { isolated, listed, settingsSummary } from "../../text/words";
import { Button } from "../../ui/controls";
import { Page } from "../../ui/page";
import { Connecting } from "./connecting";
import { NewSeat, type Refusal } from "./new-seat";
import { NotFound } from "./not-found";

/** A shared tablet gathers seats; only the latest few are likely to be wanted. */
const SEATS_OFFERED = 3;
const LOOK_AGAIN_MS = 4000;
/** Their messages speak of joining again, or of a lock, which only the room as it is now can settle. */
const CALM_WORDS: Partial<Record<ErrorCode, string>> = {
  left: "You left this room.",
  new_group: "The host started a new group, so your seat was cleared.",
  room_locked: "",
};

type Props = {
  code: Code;
  /** The attempt that brought the person back here. */
  refused?: Refusal;
  onEnter: (code: Code, join: Join) => void;
};

export function Entrance({ code, refused, onEnter }: Props) {
  const answer = useRoomAtDoor(code);
  const room = answer?.value;
  const watchOnly = room !== undefined && !playCode(room);
  useLayoutEffect(() => {
    if (room && !watchOnly) amendTab({ code: room.code }, roomPath(room));
    else if (room && !refused) onEnter(room.code, AS_SPECTATOR);
  }, [room]);
  if (watchOnly && refused) return <NotFound trouble={refused.problem} />;
  if (!answer || watchOnly) return <Connecting />;

  // A seat can return through a code that has since been replaced, though nobody else can.
  const known = seats.value.filter((seat) => seat.code === code || seat.watchCode === room?.watch_code);
  const mine = known.filter(({ vacant }) => !vacant);
  const ownerToken = known.find(({ vacant }) => vacant)?.token;
  if (answer.trouble && mine.length === 0) return <NotFound trouble={answer.trouble} />;

  const aboutName = refused?.problem.code.startsWith("name_") ? refused : undefined;
  const problem = aboutName ? undefined : refused?.problem;
  const resume = (seat: Seat) => onEnter(room?.code ?? code, { token: seat.token });
  const calmWords = problem && CALM_WORDS[problem.code];
  const locked = room?.options.locked && !ownerToken;
  const title = mine.length > 0 ? "Welcome back" : locked ? "This room is locked" : "Join the race";
  return (
    <Page title={title} shape="narrow">
      <div class="panel stack">
        <h1>{title}</h1>
        {problem && calmWords !== "" && (
          <p class={calmWords ? undefined : "problem"} role="alert">
            {calmWords ?? problem.message}
          </p>
        )}
        {room && <p class="muted">{describe(room)}</p>}
        {mine.slice(0, SEATS_OFFERED).map((seat, index) => (
          <Button key={seat.token} look={index === 0 ? "primary" : undefined} onClick={() => resume(seat)}>
            Continue as {seat.name ?? "the host"}
          </Button>
        ))}
        {ownerToken && <p>You own this room, and you stay its owner when you join from here.</p>}
        {locked && <p>Ask the host to unlock the room. You can join from here as soon as they do.</p>}
        {room && !locked && (
          <>
            {mine.length > 0 && <h2>Or join as someone else</h2>}
            <NewSeat
              room={room}
              first={mine.length === 0}
              retry={aboutName}
              ownerToken={ownerToken}
              onEnter={onEnter}
            />
            {ownerToken && (
              <Button onClick={() => onEnter(room.code, { ...AS_SPECTATOR, token: ownerToken })}>
                Enter without racing
              </Button>
            )}
          </>
        )}
        {room && (
          <Button
            look={locked && mine.length === 0 ? "primary" : undefined}
            onClick={() => onEnter(room.code, AS_SPECTATOR)}
          >
            Watch
          </Button>
        )}
      </div>
    </Page>
  );
}

/** Keeps looking at a locked room, so that whoever waits outside sees it open. */
function useRoomAtDoor(code: Code) {
  const [looks, setLooks] = useState(0);
  const answer = useAnswer(() => findRoom(code), [code, looks]);
  useEffect(() => {
    if (!answer?.value?.options.locked) return;
    const timer = setTimeout(() => setLooks(looks + 1), LOOK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [answer]);
  return answer;
}

function describe({ players, settings, phase, options }: Room) {
  const names = players.filter(({ connected }) => connected).map(({ name }) => isolated(name));
  const who = names.length > 3 ? counted(names.length, "player") : listed(names);
  return [
    `${settingsSummary(settings)}.`,
    names.length > 0 && `${who} ${names.length === 1 ? "is" : "are"} here.`,
    !options.locked && phase === "racing" && "A race is on, and you can still enter it.",
  ]
    .filter(Boolean)
    .join(" ");
}
