import type { Connection } from "../../session/connection";
import type { Session } from "../../session/session";
import { Page } from "../../ui/page";

export const Connecting = ({ connection }: { connection?: Connection }) => (
  <Page shape="narrow">
    <div class="panel stack after-a-moment" role="status">
      <h1>Connecting…</h1>
      <p class="muted">{connection?.problem.value?.message ?? "This page keeps trying by itself."}</p>
    </div>
  </Page>
);

export function OfflineBanner({ session }: { session: Session }) {
  const { online, problem } = session.connection;
  const advice = session.race.running ? "Keep playing: your moves will be sent." : "Reconnecting…";
  return (
    <div class="toast-anchor" role="status">
      {!online.value && <p class="toast offline after-a-moment">Offline. {problem.value?.message ?? advice}</p>}
    </div>
  );
}
