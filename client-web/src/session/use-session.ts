import { useLayoutEffect, useState } from "preact/hooks";
import { amendTab, tabState } from "../browser/address";
import type { Code, Join, Problem } from "../generated/protocol";
import { Connection } from "../net/connection";
import { seatOf } from "./seats";
import { Session } from "./session";

/** Joins a room for as long as the component is shown. `session` appears with the first welcome. */
export function useSession(code: Code, join: Join, refused: (problem: Problem) => void) {
  const [state, setState] = useState<{ connection?: Connection; session?: Session }>({});
  useLayoutEffect(() => {
    let session: Session | undefined;
    const connection = new Connection(code, join, {
      refused,
      receive(message) {
        if (session) session.receive(message);
        else if (message.type === "welcome") {
          session = new Session(connection, message, seatOf(join.token)?.run);
          setState({ connection, session });
        }
        if (message.type === "welcome") reloadIfOutdated(message.build);
      },
    });
    setState({ connection });
    return () => connection.close();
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
