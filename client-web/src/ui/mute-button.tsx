import { muted } from "../platform/preferences";
import { IconButton } from "./controls";

export const MuteButton = () => (
  <IconButton
    icon={muted.value ? "muted" : "sound"}
    label={muted.value ? "Turn sound on" : "Turn sound off"}
    onClick={() => (muted.value = !muted.value)}
  />
);
