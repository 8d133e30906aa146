import type { SettingsChange } from "../../generated/protocol";
import type { Session } from "../../session/session";
import { t } from "../../text/catalogue";
import { nameOf } from "../../text/names";
import { DisksField, LayoutField, RankField } from "../../ui/settings-fields";

export function NextRaceSettings({ session }: { session: Session }) {
  const { disks, rank_by, layout } = session.room.settings;
  const change = (settings: SettingsChange) => session.send({ type: "settings", ...settings });
  return (
    <>
      <DisksField value={disks} onChange={(disks) => change({ disks })} />
      <div class="row">
        <RankField value={rank_by} onChange={(rank_by) => change({ rank_by })} />
        <LayoutField value={layout} onChange={(layout) => change({ layout })} />
      </div>
    </>
  );
}

export function WaitingForHost({ session }: { session: Session }) {
  const host = session.live.player(session.room.host);
  const isRematch = session.room.race > 0;
  return (
    <p role="status">
      <b>{host ? t.room.waitingFor(nameOf(host), isRematch) : t.room.waitingForHost(isRematch)}</b>{" "}
      {host?.connected === false && <span class="muted">{t.room.hostIsAway}</span>}
    </p>
  );
}
