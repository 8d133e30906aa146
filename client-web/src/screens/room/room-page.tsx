import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Connecting } from "../../features/entrance/connecting";
import { Entrance } from "../../features/entrance/entrance";
import type { Refusal } from "../../features/entrance/new-seat";
import { NotFound } from "../../features/entrance/not-found";
import type { Code, ErrorCode, Join, Problem } from "../../generated/protocol";
import { amendTab, tabState } from "../../platform/address";
import { roomPath } from "../../platform/paths";
import { AS_SPECTATOR, returning } from "../../session/connection";
import { forgetSeat, rememberSeat, runOf, seats, vacateSeat } from "../../session/seats";
import type { Session } from "../../session/session";
import { useSession } from "../../session/use-session";
import { plainName } from "../../text/names";
import { closeDialogs } from "../../ui/dialogs";

const SEAT_IS_GONE: ErrorCode[] = ["removed", "left", "new_group", "unknown_token"];

type View = ComponentType<{ session: Session; onTakeSeat: () => void }>;

/** The entrance until the person has chosen how to join, then the room. A reload skips the question. */
export function RoomPage({ code, view, watching }: { code: Code; view: View; watching?: boolean }) {
  const [visit, setVisit] = useState<{ code: Code; join?: Join; refused?: Refusal }>({
    code,
    join: watching ? AS_SPECTATOR : tabState().join,
  });

  const enter = (code: Code, join: Join) => {
    amendTab({ code, join });
    setVisit({ code, join });
  };

  const leave = (join: Join, problem?: Problem) => {
    if (problem?.code === "room_not_found") forgetSeat(join.token);
    if (problem && SEAT_IS_GONE.includes(problem.code)) vacateSeat(join.token);
    closeDialogs();
    amendTab({ join: undefined });
    setVisit({ code: tabState().code ?? code, refused: problem && { join, problem } });
  };

  const { join } = visit;
  if (!join) return <Entrance code={visit.code} refused={visit.refused} onEnter={enter} />;
  return <Inside code={visit.code} join={join} view={view} onLeave={(problem) => leave(join, problem)} />;
}

/** The address that a streamer's room has: its code is in the tab's history, or among the device's seats. */
export function LatestRoomPage({ view }: { view: View }) {
  const [code] = useState(() => tabState().code ?? seats.value[0]?.code);
  return code ? <RoomPage code={code} view={view} /> : <NotFound />;
}

type InsideProps = { code: Code; join: Join; view: View; onLeave: (problem?: Problem) => void };

function Inside({ code, join, view: View, onLeave }: InsideProps) {
  const { connection, session } = useSession(code, join, onLeave);
  useLayoutEffect(() => {
    if (!session || !tabState().startAtOnce) return;
    amendTab({ startAtOnce: false });
    session.start();
  }, [session]);
  if (!session) return <Connecting connection={connection} isInRun={!!join.token && !!runOf(join.token)} />;
  return (
    <>
      <Bookmark session={session} join={join} />
      <View session={session} onTakeSeat={() => onLeave()} />
    </>
  );
}

/** Keeps the address, the tab and the device pointing at this seat, through a rename or a new code. */
function Bookmark({ session, join }: { session: Session; join: Join }) {
  const { code, watch_code: watchCode } = session.room;
  const { token } = join;
  const name = session.player && plainName(session.player);
  const owner = session.isOwner.value;
  const path = roomPath(session.room);
  useLayoutEffect(() => {
    amendTab({ code, join: returning(join) }, path);
    if (token) rememberSeat({ token, code, watchCode, name, owner });
  }, [code, path, name, owner]);
  return null;
}
