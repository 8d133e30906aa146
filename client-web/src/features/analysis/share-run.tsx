import type { Replay, Standing } from "../../generated/protocol";
import { challengePath, replayPath } from "../../platform/paths";
import { useShareAddress } from "../../platform/share-address";
import { t } from "../../text/catalogue";
import { plainName } from "../../text/names";
import { markLabels } from "../../text/results";
import { NewTabLink } from "../../ui/controls";
import { CopyButton } from "../../ui/copy-button";

/** Ways to pass a finished run on. */
export function ShareRun({ replay, standing }: { replay: Replay; standing: Standing }) {
  const { id, result } = standing;
  const address = useShareAddress();
  if (!result || !address) return null;
  const notes = [t.ratings[result.rating], ...markLabels(result)];
  const feat = t.analysis.feat(
    plainName(standing),
    replay.settings,
    result,
    notes,
    address.link(replayPath(replay.id, id)),
  );
  const challenge = challengePath(replay.id, id);
  return (
    <div class="row fill">
      <NewTabLink to={challenge} class="button">
        {t.analysis.raceThis}
      </NewTabLink>
      <CopyButton label={t.analysis.copyResult} text={feat} />
      <CopyButton label={t.analysis.copyChallenge} text={address.link(challenge)} />
    </div>
  );
}
