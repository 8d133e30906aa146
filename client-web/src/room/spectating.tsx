import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import type { Code, Problem } from "../generated/protocol";
import { NotFound } from "../home/not-found";
import { AS_SPECTATOR } from "../net/connection";
import type { Session } from "../session/session";
import { useSession } from "../session/use-session";
import { Connecting } from "./connecting";

/** Shows a view of a room that never takes a seat. */
export function Spectating({ code, view: View }: { code: Code; view: ComponentType<{ session: Session }> }) {
  const [problem, setProblem] = useState<Problem>();
  const { connection, session } = useSession(code, AS_SPECTATOR, setProblem);
  if (problem) return <NotFound trouble={problem} />;
  return session ? <View session={session} /> : <Connecting connection={connection} />;
}
