import type { PlayerId, RaceId } from "../generated/protocol";
import { replayPath } from "../platform/paths";
import { NewTabLink } from "../ui/controls";

export const ReplayLink = ({ id, run }: { id: RaceId; run?: PlayerId }) => (
  <NewTabLink to={replayPath(id, run)} class="button small">
    Watch replay
  </NewTabLink>
);
