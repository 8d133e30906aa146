import { useEffect, useState } from "preact/hooks";
import { t } from "../text/catalogue";
import { announce, notify } from "./notices";

const CONFIRM_MS = 2000;

/** Uses the selection, since `navigator.clipboard` is missing on plain HTTP, which is how a LAN is served. */
function copy(text: string, button: HTMLElement) {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  // Beside the button, because everything outside an open dialog is inert.
  button.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  button.focus();
  return copied;
}

export function CopyButton({ text, label, primary }: { text: string; label: string; primary?: boolean }) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    announce(t.common.copiedSpoken);
    const timer = setTimeout(() => setCopied(false), CONFIRM_MS);
    return () => clearTimeout(timer);
  }, [copied]);
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      onClick={(event) => (copy(text, event.currentTarget) ? setCopied(true) : notify(t.common.copyFailed))}
    >
      {copied ? t.common.copied : label}
    </button>
  );
}
