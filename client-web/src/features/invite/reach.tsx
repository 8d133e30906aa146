import { useEffect, useState } from "preact/hooks";
import type { Reach } from "../../platform/share-address";
import { t } from "../../text/catalogue";

/** By now, someone who was shown the link would have arrived. */
const LONELY_AFTER_MS = 45_000;

const Command = ({ text }: { text: string }) => <code translate={false}>{text}</code>;

export function ReachNote({ reach }: { reach: Reach }) {
  if (reach === "as-published") return null;
  return (
    <details class="help">
      <summary>{t.invite.reach[reach]}</summary>
      <p>{t.invite.tunnel(<Command text={`cloudflared tunnel --url ${location.origin}`} />)}</p>
    </details>
  );
}

/** Appears once a lobby has stood empty for a while. A server behind HTTPS has no such troubles. */
export function NobodyArrivesHelp() {
  const [lonely, setLonely] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLonely(true), LONELY_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!lonely || location.protocol === "https:") return null;
  return (
    <details class="help">
      <summary>{t.invite.nobody}</summary>
      <ul>
        <li>{t.invite.sameNetwork}</li>
        <li>{t.invite.firewall(<Command text="hanoi-race" />, location.port || "80")}</li>
        <li>{t.invite.keptApart}</li>
      </ul>
    </details>
  );
}
