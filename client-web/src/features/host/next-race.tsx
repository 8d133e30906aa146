import type { SettingsChange } from "../../generated/protocol";
import type { Session } from "../../session/session";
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
  return (
    <p role="status">
      <b>
        Waiting for <bdi>{host?.name ?? "the host"}</bdi> to start{session.room.race > 0 && " the next race"}…
      </b>
      {host?.connected === false && <span class="muted"> They are away just now.</span>}
    </p>
  );
}
