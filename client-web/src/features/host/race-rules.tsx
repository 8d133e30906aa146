import type { Session } from "../../session/session";
import { counted, timeLeft } from "../../text/numbers";
import { Button, Toggle } from "../../ui/controls";
import { askFirst } from "../../ui/dialogs";
import { useRevertOnRefusal } from "../../ui/notices";

const LIMITS_S = [30, 60, 120, 180, 300, 600, 900, 1800, 3600, 7200];

const inWords = (seconds: number) =>
  seconds % 60 === 0 ? counted(seconds / 60, "minute") : counted(seconds, "second");

export function RaceRules({ session }: { session: Session }) {
  useRevertOnRefusal();
  const { underWay } = session.live;
  const { settings, time_limit_ms } = session.room;
  const limit = settings.time_limit_s ?? 0;
  // A room made through the API may have a limit of its own.
  const limits = [...new Set([...LIMITS_S, limit])].filter(Boolean).sort((a, b) => a - b);
  return (
    <section class="stack">
      <h3>Next race {underWay && <small>can be changed once this one ends</small>}</h3>
      <div class="field">
        <label for="time-limit">Time limit</label>
        <select
          id="time-limit"
          value={limit}
          disabled={underWay}
          onChange={(event) => session.send({ type: "settings", time_limit_s: Number(event.currentTarget.value) })}
        >
          <option value={0}>To suit the disks{limit === 0 && ` (${timeLeft(time_limit_ms)})`}</option>
          {limits.map((seconds) => (
            <option key={seconds} value={seconds}>
              {inWords(seconds)}
            </option>
          ))}
        </select>
      </div>
      <Toggle
        label="Progress only"
        detail="Nobody sees another’s pegs until the race ends, so nobody can copy."
        on={settings.progress_only ?? false}
        disabled={underWay}
        onChange={(progress_only) => session.send({ type: "settings", progress_only })}
      />
    </section>
  );
}

export function EndRaceButton({ session }: { session: Session }) {
  const end = () =>
    askFirst("End the race now?", "Those who have not finished are listed by how near they came.", "End race", () =>
      session.send({ type: "end" }),
    );
  return <Button onClick={end}>End race now</Button>;
}
