import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Code, CreateRoom, Join, Token } from "../generated/protocol";
import { NotFound } from "../home/not-found";
import { createRoom, newToken, useAnswer } from "../net/api";
import { Connecting } from "../room/connecting";
import type { Session } from "../session/session";
import { useSession } from "../session/use-session";

type Props = { request: () => CreateRoom; children: (session: Session) => ComponentChildren };

/** A room for one, started at once. It is never saved, so one that a restart has lost is quietly replaced. */
export function SoloRoom(props: Props) {
  const [token, setToken] = useState(newToken);
  return <FreshRoom key={token} token={token} onLost={() => setToken(newToken())} {...props} />;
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
  return session ? children(session) : <Connecting connection={connection} />;
}
