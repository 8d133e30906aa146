import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { amendTab, tabState } from "../browser/address";
import { useWakeLock } from "../browser/wake-lock";
import type { Code, CreateRoom, Join, Token } from "../generated/protocol";
import { NotFound } from "../home/not-found";
import { createRoom, newToken, useAnswer } from "../net/api";
import { Connecting } from "../room/connecting";
import type { Session } from "../session/session";
import { useSession } from "../session/use-session";

type Props = { request: () => CreateRoom; children: (session: Session) => ComponentChildren };

/** A room for one, started at once. It is never saved, so one that the server has lost is quietly replaced. */
export function SoloRoom(props: Props) {
  const [{ code, token }, setSeat] = useState<{ code?: Code; token: Token }>(
    () => tabState().solo ?? { token: newToken() },
  );
  const room = { ...props, token, onLost: () => setSeat({ token: newToken() }) };
  return code ? <Seated code={code} {...room} /> : <FreshRoom key={token} {...room} />;
}

type RoomProps = Props & { token: Token; onLost: () => void };

function FreshRoom(props: RoomProps) {
  const answer = useAnswer(() => createRoom({ ...props.request(), practice: true, token: props.token }));
  if (!answer) return <Connecting />;
  return answer.trouble ? <NotFound trouble={answer.trouble} /> : <Seated code={answer.value.code} {...props} />;
}

function Seated({ code, token, onLost, children }: RoomProps & { code: Code }) {
  const join = useMemo((): Join => ({ token, role: "player" }), [token]);
  const { connection, session } = useSession(code, join, onLost);
  useLayoutEffect(() => {
    if (session?.connection.online.value && session.room.phase === "lobby") session.send({ type: "start" });
  }, [session?.connection.online.value]);

  // A reload returns to a run under way, but not to a finished one, which the bests would count twice.
  const running = session?.running.value;
  useLayoutEffect(() => {
    if (session) amendTab({ solo: running ? { code, token } : undefined });
  }, [running]);
  useWakeLock(running ?? false);
  return session ? children(session) : <Connecting connection={connection} />;
}
