import type { PlayerId, RaceId } from "../generated/protocol";
import { NewTabLink } from "../ui/controls";
import { replayPath } from "./paths";

export const ReplayLink = ({ id, run }: { id: RaceId; run?: PlayerId }) => (
  <NewTabLink to={replayPath(id, run)} class="button small">
    Watch replay
  </NewTabLink>
);
