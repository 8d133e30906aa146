import { useEffect, useState } from "preact/hooks";
import type { Reach } from "../../platform/share-address";

/** By now, someone who was shown the link would have arrived. */
const LONELY_AFTER_MS = 45_000;

export function ReachNote({ reach }: { reach: Reach }) {
  if (reach === "as-published") return null;
  return (
    <details class="help">
      <summary>
        {reach === "network" ? "Works on the same network only." : "Works on this computer only."} Friends elsewhere?
      </summary>
      <p>
        Point a tunnel at this server, for example with <code>cloudflared tunnel --url {location.origin}</code>, or run
        it on a public machine. Open the address that you get, and the links here will follow it.
      </p>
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
      <summary>Nobody getting in?</summary>
      <ul>
        <li>Everyone must be on the same Wi-Fi as the server, not on mobile data or a VPN.</li>
        <li>
          The server’s firewall must let <code>hanoi-race</code> accept connections on port {location.port || 80}.
        </li>
        <li>School, hotel and guest Wi-Fi often keeps devices apart. Use a phone’s hotspot, or a tunnel.</li>
      </ul>
    </details>
  );
}
