import type { Replay, Standing } from "../../generated/protocol";
import { challengePath, replayPath } from "../../platform/paths";
import { useShareAddress } from "../../platform/share-address";
import { counted, timeWithUnit } from "../../text/numbers";
import { markLabels, RATINGS } from "../../text/words";
import { NewTabLink } from "../../ui/controls";
import { CopyButton } from "../../ui/copy-button";

/** Ways to pass a finished run on. */
export function ShareRun({ replay, standing: { id, name, result } }: { replay: Replay; standing: Standing }) {
  const address = useShareAddress();
  if (!result || !address) return null;
  const { disks, layout } = replay.settings;
  const puzzle = `${disks} ${layout === "scramble" ? "scrambled " : ""}disks`;
  const notes = [RATINGS[result.rating], ...markLabels(result)].join(", ");
  const feat = `${name} solved ${puzzle} in ${timeWithUnit(result.time_ms)} and ${counted(result.moves, "move")} (${notes})`;
  const challenge = challengePath(replay.id, id);
  return (
    <div class="row fill">
      <NewTabLink to={challenge} class="button">
        Race this run
      </NewTabLink>
      <CopyButton label="Copy result" text={`${feat} on Hanoi Race: ${address.link(replayPath(replay.id, id))}`} />
      <CopyButton label="Copy challenge link" text={address.link(challenge)} />
    </div>
  );
}
