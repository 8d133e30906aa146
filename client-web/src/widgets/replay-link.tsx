import type { PlayerId, RaceId } from "../generated/protocol";
import { replayPath } from "../platform/paths";
import { t } from "../text/catalogue";
import { NewTabLink } from "../ui/controls";

export const ReplayLink = ({ id, run }: { id: RaceId; run?: PlayerId }) => (
  <NewTabLink to={replayPath(id, run)} class="button small">
    {t.replay.watch}
  </NewTabLink>
);
