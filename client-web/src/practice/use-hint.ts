import { useEffect } from "preact/hooks";
import type { Session } from "../session/session";
import { PEG_NAMES } from "../text/words";
import { announce } from "../ui/notices";

/** The server's hint for the position on the board, if it has been asked for. A guided run asks after every move. */
export function useHint(session: Session, guided: boolean) {
  const run = session.run.value;
  const nextMove = (run?.steps.value.length ?? 0) + 1;
  const latest = session.hint.value;
  const hint = latest && latest.race === run?.race && latest.n === nextMove ? latest : undefined;
  const ask = () => {
    if (session.running.value && !run?.solved.value) session.send({ type: "hint" });
  };

  const online = session.connection.online.value;
  useEffect(() => {
    if (guided && online) ask();
  }, [run, nextMove, online]);

  useEffect(() => {
    if (hint) announce(`Move disk ${hint.disk} from ${PEG_NAMES[hint.from]} to ${PEG_NAMES[hint.to]}. ${hint.why}`);
  }, [hint]);

  return { hint, ask };
}
