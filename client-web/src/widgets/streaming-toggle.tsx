import { streaming } from "../platform/preferences";
import { Toggle } from "../ui/controls";

export const StreamingToggle = () => (
  <Toggle
    label="I’m streaming"
    detail="Keeps the code off the screen and out of the address bar."
    on={streaming.value}
    onChange={(on) => (streaming.value = on)}
  />
);
