import { muted } from "../platform/preferences";
import { t } from "../text/catalogue";
import { IconButton } from "./controls";

export const MuteButton = () => (
  <IconButton
    icon={muted.value ? "muted" : "sound"}
    label={muted.value ? t.common.soundOn : t.common.soundOff}
    onClick={() => (muted.value = !muted.value)}
  />
);
