import type { ComponentChildren } from "preact";
import { KeyCap } from "../../board/key-caps";
import { RESTART_KEY, useKeys } from "../../board/keys";
import { openKeys } from "../../board/keys-dialog";
import { t } from "../../text/catalogue";
import { Button, IconButton } from "../../ui/controls";
import { MuteButton } from "../../ui/mute-button";

type Props = { title: string; onRestart: () => void; children: ComponentChildren };

export const SoloBar = ({ title, onRestart, children }: Props) => (
  <>
    <h1 class="clipped">{title}</h1>
    <div class="actions">
      <span class="wide-only">
        <IconButton icon="keys" label={t.keys.title} onClick={openKeys} />
      </span>
      <MuteButton />
      {children}
      <KeyedButton label={t.practice.restart} shortcut={RESTART_KEY} action={onRestart} />
    </div>
  </>
);

/** A button that a key presses too. */
export function KeyedButton({ label, shortcut, action }: { label: string; shortcut: string; action: () => void }) {
  useKeys((key) => (key === shortcut ? action : undefined));
  return (
    <Button onClick={action}>
      {label} <KeyCap class="with-keys wide-only" name={shortcut} />
    </Button>
  );
}
