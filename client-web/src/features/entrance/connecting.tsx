import type { Connection } from "../../session/connection";
import type { Session } from "../../session/session";
import { t } from "../../text/catalogue";
import { explain } from "../../text/problems";
import { Page } from "../../ui/page";

/** Why there is no connection, if that is known. */
const obstacle = ({ blocked, problem }: Connection) =>
  blocked.value ? t.connection.blocked : problem.value && explain(problem.value);

export const Connecting = ({ connection, isInRun }: { connection?: Connection; isInRun?: boolean }) => (
  <Page shape="narrow">
    <div class="panel stack after-a-moment" role="status">
      <h1>{t.connection.connecting}</h1>
      <p class="muted">{(connection && obstacle(connection)) ?? t.connection.keepsTrying}</p>
      {isInRun && <p>{t.connection.runIsKept}</p>}
    </div>
  </Page>
);

export function OfflineBanner({ session }: { session: Session }) {
  const { connection, race } = session;
  const reason = obstacle(connection);
  const advice = race.running ? t.connection.keepPlaying : t.connection.reconnecting;
  return (
    <div class="toast-anchor" role="status">
      {!connection.online.value && (
        <p class="toast offline after-a-moment">{reason ? t.connection.offlineBecause(reason) : advice}</p>
      )}
    </div>
  );
}
