import { useMemo } from "preact/hooks";
import { Hand } from "../board/hand";
import { classicStart } from "../board/rules";
import type { Pegs } from "../generated/protocol";
import type { Session } from "../session/session";

/** A hand on the player's own run. Each run gets a new one, so that no lifted disk or refusal carries over. */
export function useHand(session: Session) {
  const run = session.run.value;
  return useMemo(
    () =>
      new Hand({
        pegs: () => run?.pegs.value ?? beforeTheStart(session),
        playable: () => session.running.value && run?.solved.value === false,
        move: (from, to, at) => session.move(from, to, at),
      }),
    [session, run],
  );
}

function beforeTheStart({ room: { settings } }: Session): Pegs {
  return settings.layout === "classic" ? classicStart(settings.disks) : [[], [], []];
}
