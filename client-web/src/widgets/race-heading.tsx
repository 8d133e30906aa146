import { useComputed } from "@preact/signals";
import { nowBySeconds } from "../platform/time";
import type { Session } from "../session/session";
import { timeLeft } from "../text/numbers";
import { settingsSummary } from "../text/words";

export function RaceHeading({ session }: { session: Session }) {
  const { phase, number, settings } = session.race;
  return (
    <>
      <h1>{phase === "lobby" ? "Lobby" : `Race ${number}`}</h1>
      <span class="chip wide-only">{settingsSummary(settings)}</span>
      <span class="wide-only">
        <Vitals session={session} />
      </span>
    </>
  );
}

/** The time left, and the size of the audience. */
export function Vitals({ session: { live } }: { session: Session }) {
  const text = useComputed(() => {
    const left = live.remainingMs("time_left_ms", nowBySeconds);
    const watching = live.watching.value;
    return [left !== undefined && `${timeLeft(left)} left`, watching > 0 && `${watching} watching`]
      .filter(Boolean)
      .join(" · ");
  });
  return <small class="numeric">{text}</small>;
}
