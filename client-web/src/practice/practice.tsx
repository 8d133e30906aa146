import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Code, Join, Token } from "../generated/protocol";
import { NotFound } from "../home/not-found";
import { createRoom, newToken, useAnswer } from "../net/api";
import { Connecting } from "../room/connecting";
import { useSession } from "../session/use-session";
import { practiceSettings } from "./memory";
import { PracticeScreen } from "./practice-screen";

/** A practice room is never saved, so one that a restart or a long sleep has lost is quietly replaced. */
export function Practice() {
  const [token, setToken] = useState(newToken);
  return <FreshRoom key={token} token={token} onLost={() => setToken(newToken())} />;
}

type Props = { token: Token; onLost: () => void };

function FreshRoom(props: Props) {
  const answer = useAnswer(() => createRoom({ practice: true, token: props.token, ...practiceSettings.value }));
  if (!answer) return <Connecting />;
  return answer.trouble ? <NotFound trouble={answer.trouble} /> : <Seated code={answer.value.code} {...props} />;
}

function Seated({ code, token, onLost }: Props & { code: Code }) {
  const join = useMemo((): Join => ({ token, role: "player" }), [token]);
  const { connection, session } = useSession(code, join, onLost);
  useLayoutEffect(() => {
    if (session?.connection.online.value && session.room.phase === "lobby") session.send({ type: "start" });
  }, [session?.connection.online.value]);
  return session ? <PracticeScreen session={session} /> : <Connecting connection={connection} />;
}
