import { useMemo } from "preact/hooks";
import { Hand } from "../../board/hand";
import type { Pegs, Settings } from "../../generated/protocol";
import type { Race } from "../../model/race";
import { classicStart } from "../../puzzle/rules";

/** A hand on the player's own run. Each run gets a new one, so that no lifted disk or refusal carries over. */
export function useHand(race: Race) {
  const { run } = race;
  return useMemo(
    () =>
      new Hand({
        pegs: () => run?.pegs.value ?? beforeTheStart(race.settings),
        playable: () => race.running && run?.solved.value === false,
        move: (from, to, at) => race.move(from, to, at),
      }),
    [race, run],
  );
}

const beforeTheStart = ({ layout, disks }: Settings): Pegs =>
  layout === "classic" ? classicStart(disks) : [[], [], []];
