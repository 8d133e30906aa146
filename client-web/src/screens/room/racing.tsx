import { Rivals } from "../../features/lanes/rivals";
import { OwnRace } from "../../features/race/own-race";
import { useAdvice } from "../../features/race/use-advice";
import { useHand } from "../../features/race/use-hand";
import type { Session } from "../../session/session";

/** The race as seen by someone who is running in it. */
export function Racing({ session: { race } }: { session: Session }) {
  const advice = useAdvice(race);
  return (
    <>
      <OwnRace race={race} hand={useHand(race)} message={advice && <p>{advice}</p>} />
      <Rivals race={race} />
    </>
  );
}
