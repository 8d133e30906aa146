import { navigate } from "../../platform/address";
import { practiceSettings } from "../../practice/memory";
import { t } from "../../text/catalogue";
import { Button } from "../../ui/controls";

export function openGuide() {
  practiceSettings.value = { disks: 3, layout: "classic" };
  navigate("practice", { guided: true });
}

export const GuideButton = ({ look }: { look: "primary" | "small" }) => (
  <Button look={look} onClick={openGuide}>
    {t.practice.guide}
  </Button>
);
