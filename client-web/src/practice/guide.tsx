import { useLayoutEffect, useState } from "preact/hooks";
import type { Hand } from "../board/hand";
import { navigate } from "../browser/address";
import type { Hint } from "../generated/protocol";
import type { Session } from "../session/session";
import { PEG_NAMES } from "../text/words";
import { Button } from "../ui/controls";
import { practiceSettings } from "./memory";

export function openGuide() {
  practiceSettings.value = { disks: 3, layout: "classic" };
  navigate("practice", { guided: true });
}

export const GuideButton = ({ look }: { look: "primary" | "small" }) => (
  <Button look={look} onClick={openGuide}>
    Guide me through 3 disks
  </Button>
);

/** What to tap, and then why. */
export function GuideStep({ session, hand, hint }: { session: Session; hand: Hand; hint?: Hint }) {
  const lastMove = session.run.value?.steps.value.at(-1);
  const [strayed, setStrayed] = useState(false);
  // As a move is made, the session's hint is still the one that it should have followed.
  useLayoutEffect(() => {
    const advised = session.hint.peek();
    setStrayed(!!lastMove && !!advised && (lastMove.from !== advised.from || lastMove.to !== advised.to));
  }, [lastMove]);
  if (!hint) return null;
  const [from, to] = [PEG_NAMES[hint.from], PEG_NAMES[hint.to]];
  const taps = `${strayed ? "Oops. " : ""}Tap the ${from} peg, then the ${to}.`;
  return (
    <p class="guide-step">
      <b>{hand.lifted.value === hint.from ? `Now tap the ${to} peg.` : taps}</b> <span class="muted">{hint.why}</span>
    </p>
  );
}
