import { useLayoutEffect, useState } from "preact/hooks";
import type { Code, Join, Problem } from "../generated/protocol";
import { noteBuild } from "../platform/release";
import type { Connection } from "./connection";
import type { Session } from "./session";
import { Visit } from "./visit";

/** Joins a room for as long as the component is shown. `session` appears with the first welcome. */
export function useSession(code: Code, join: Join, refused: (problem: Problem) => void) {
  const [state, setState] = useState<{ connection?: Connection; session?: Session }>({});
  useLayoutEffect(() => {
    const visit = new Visit(code, join, {
      refused,
      welcomed(session, build) {
        setState({ connection: session.connection, session });
        noteBuild(build);
      },
    });
    setState({ connection: visit.connection });
    return () => visit.leave();
  }, [code, join]);
  return state;
}
