import type { Session } from "../../session/session";
import { t } from "../../text/catalogue";
import { Button, Toggle } from "../../ui/controls";
import { askFirst } from "../../ui/dialogs";
import { useRevertOnRefusal } from "../../ui/notices";

const LIMITS_S = [30, 60, 120, 180, 300, 600, 900, 1800, 3600, 7200];

export function RaceRules({ session }: { session: Session }) {
  useRevertOnRefusal();
  const { underWay } = session.live;
  const { settings, time_limit_ms } = session.room;
  const limit = settings.time_limit_s ?? 0;
  // A room made through the API may have a limit of its own.
  const limits = [...new Set([...LIMITS_S, limit])].filter(Boolean).sort((a, b) => a - b);
  return (
    <section class="stack">
      <h3>
        {t.room.nextRace} {underWay && <small>{t.host.changeLater}</small>}
      </h3>
      <div class="field">
        <label for="time-limit">{t.host.timeLimit}</label>
        <select
          id="time-limit"
          value={limit}
          disabled={underWay}
          onChange={(event) => session.send({ type: "settings", time_limit_s: Number(event.currentTarget.value) })}
        >
          <option value={0}>{limit === 0 ? t.host.usualLimitOf(time_limit_ms) : t.host.usualLimit}</option>
          {limits.map((seconds) => (
            <option key={seconds} value={seconds}>
              {t.host.limit(seconds)}
            </option>
          ))}
        </select>
      </div>
      <Toggle
        {...t.host.progressOnly}
        on={settings.progress_only ?? false}
        disabled={underWay}
        onChange={(progress_only) => session.send({ type: "settings", progress_only })}
      />
    </section>
  );
}

export function EndRaceButton({ session }: { session: Session }) {
  const end = () => {
    const isOn = session.whileThisRace();
    askFirst(
      () => isOn() && session.isHost.value && t.host.askEndRace,
      () => session.send({ type: "end" }),
    );
  };
  return <Button onClick={end}>{t.host.endRace}</Button>;
}
