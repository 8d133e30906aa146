import { useComputed } from "@preact/signals";
import { nowBySeconds } from "../platform/time";
import type { Session } from "../session/session";
import { t } from "../text/catalogue";
import { facts } from "../text/numbers";
import { settingsSummary } from "../text/results";

export function RaceHeading({ session }: { session: Session }) {
  const { phase, number, settings } = session.race;
  return (
    <>
      <h1>{phase === "lobby" ? t.room.titles.lobby : t.room.race(number)}</h1>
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
    return facts(left !== undefined && t.room.timeLeft(left), watching > 0 && t.room.watching(watching));
  });
  return <small class="numeric">{text}</small>;
}
