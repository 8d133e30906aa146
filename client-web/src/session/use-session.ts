import { useLayoutEffect, useState } from "preact/hooks";
import type { Code, Join, Problem } from "../generated/protocol";
import { amendTab, tabState } from "../platform/address";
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
        reloadIfOutdated(build);
      },
    });
    setState({ connection: visit.connection });
    return () => visit.leave();
  }, [code, join]);
  return state;
}

/** Once per build, so that a cache that keeps serving the old page cannot cause a loop. */
function reloadIfOutdated(build: string) {
  const mine = document.querySelector<HTMLMetaElement>('meta[name="build"]')?.content;
  if (mine === undefined || mine === build || tabState().reloadedFor === build) return;
  amendTab({ reloadedFor: build });
  location.reload();
}
