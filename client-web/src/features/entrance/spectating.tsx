import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import type { Code, Problem } from "../../generated/protocol";
import { AS_SPECTATOR } from "../../session/connection";
import type { Session } from "../../session/session";
import { useSession } from "../../session/use-session";
import { Connecting } from "./connecting";
import { NotFound } from "./not-found";

/** Shows a view of a room that never takes a seat. */
export function Spectating({ code, view: View }: { code: Code; view: ComponentType<{ session: Session }> }) {
  const [problem, setProblem] = useState<Problem>();
  const { connection, session } = useSession(code, AS_SPECTATOR, setProblem);
  if (problem) return <NotFound trouble={problem} />;
  return session ? <View session={session} /> : <Connecting connection={connection} />;
}
