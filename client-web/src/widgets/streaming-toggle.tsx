import { streaming } from "../platform/preferences";
import { t } from "../text/catalogue";
import { Toggle } from "../ui/controls";

export const StreamingToggle = () => (
  <Toggle {...t.common.streaming} on={streaming.value} onChange={(on) => (streaming.value = on)} />
);
