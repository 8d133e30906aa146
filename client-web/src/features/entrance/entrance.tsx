import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Code, ErrorCode, Join, Room } from "../../generated/protocol";
import { amendTab } from "../../platform/address";
import { findRoom, useAnswer } from "../../platform/api";
import { playCode, roomPath } from "../../platform/paths";
import { AS_SPECTATOR } from "../../session/connection";
import { type Seat, seats } from "../../session/seats";
import { t } from "../../text/catalogue";
import { nameOf } from "../../text/names";
import { explain, isAboutName } from "../../text/problems";
import { settingsSummary } from "../../text/results";
import { verbatim } from "../../text/verbatim";
import { Button } from "../../ui/controls";
import { Page } from "../../ui/page";
import { Connecting } from "./connecting";
import { NewSeat, type Refusal } from "./new-seat";
import { NotFound } from "./not-found";

/** A shared tablet gathers seats; only the latest few are likely to be wanted. */
const SEATS_OFFERED = 3;
const LOOK_AGAIN_MS = 4000;
/** These are news, and no fault. */
const CALM: ErrorCode[] = ["left", "new_group"];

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

  const aboutName = isAboutName(refused?.problem) ? refused : undefined;
  // The room as it is now says whether it is still locked.
  const problem = aboutName || refused?.problem.code === "room_locked" ? undefined : refused?.problem;
  const resume = (seat: Seat) => onEnter(room?.code ?? code, { token: seat.token });
  const locked = room?.options.locked && !ownerToken;
  const title = mine.length > 0 ? t.entrance.welcomeBack : locked ? t.entrance.locked : t.entrance.title;
  return (
    <Page title={title} shape="narrow">
      <div class="panel stack">
        <h1>{title}</h1>
        {problem && (
          <p class={CALM.includes(problem.code) ? undefined : "problem"} role="alert">
            {explain(problem)}
          </p>
        )}
        {room && <p class="muted">{describe(room)}</p>}
        {mine.slice(0, SEATS_OFFERED).map((seat, index) => (
          <Button key={seat.token} look={index === 0 ? "primary" : undefined} onClick={() => resume(seat)}>
            {seat.name ? t.entrance.continueAs(verbatim(seat.name)) : t.entrance.continueAsHost}
          </Button>
        ))}
        {ownerToken && <p>{t.entrance.owner}</p>}
        {locked && <p>{t.entrance.askToUnlock}</p>}
        {room && !locked && (
          <>
            {mine.length > 0 && <h2>{t.entrance.someoneElse}</h2>}
            <NewSeat
              room={room}
              first={mine.length === 0}
              retry={aboutName}
              ownerToken={ownerToken}
              onEnter={onEnter}
            />
            {ownerToken && (
              <Button onClick={() => onEnter(room.code, { ...AS_SPECTATOR, token: ownerToken })}>
                {t.entrance.withoutRacing}
              </Button>
            )}
          </>
        )}
        {room && (
          <Button
            look={locked && mine.length === 0 ? "primary" : undefined}
            onClick={() => onEnter(room.code, AS_SPECTATOR)}
          >
            {t.entrance.watch}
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
  const names = players.filter(({ connected }) => connected).map(nameOf);
  return [
    t.entrance.settings(settingsSummary(settings)),
    names.length > 0 && t.entrance.present(names),
    !options.locked && phase === "racing" && t.entrance.raceIsOn,
  ]
    .filter(Boolean)
    .join(" ");
}
