import { NextRaceSettings, WaitingForHost } from "../../features/host/next-race";
import { openPlayerActions } from "../../features/host/player-actions";
import { Invite } from "../../features/invite/invite";
import { NobodyArrivesHelp } from "../../features/invite/reach";
import { WarmUp } from "../../features/lobby/warm-up";
import { ReactionButtons } from "../../features/reactions/reactions";
import { useRootClass } from "../../platform/root-class";
import type { Session } from "../../session/session";
import { t } from "../../text/catalogue";
import { number } from "../../text/numbers";
import { settingsSummary } from "../../text/results";
import { Button } from "../../ui/controls";
import { PlayerList } from "../../widgets/player-list";
import { SitButton } from "../../widgets/sit-button";
import "./lobby.css";

export function Lobby({ session }: { session: Session }) {
  const { room, player } = session;
  const isHost = session.isHost.value;
  const alone = room.players.every(({ id }) => id === session.you);

  useRootClass("with-start-bar", isHost);

  const next = (
    <section key="next" class="panel stack">
      <h2>{isHost ? t.room.theRace : settingsSummary(room.settings)}</h2>
      {isHost && <NextRaceSettings session={session} />}
      <p class="muted">{t.settings.howToWin[room.settings.rank_by]}</p>
      {isHost ? (
        <div class="start-race">
          <span class="muted">{t.room.playerCount(room.players.length)}</span>
          <Button look={alone ? undefined : "primary"} onClick={() => session.start()}>
            {t.room.start}
          </Button>
        </div>
      ) : (
        <WaitingForHost session={session} />
      )}
      {player?.sitting_out && <SitButton session={session} />}
    </section>
  );
  const players = (
    <section key="players" class="panel stack">
      <h2>
        {t.room.players} <small>{number(room.players.length)}</small>
      </h2>
      {room.players.length + room.pacers.length > 0 && (
        <PlayerList
          session={session}
          onChoose={isHost ? (player) => openPlayerActions(session, player.id) : undefined}
        />
      )}
      {alone ? <p class="muted">{t.room.nobodyYet}</p> : <ReactionButtons session={session} />}
      {alone && isHost && <NobodyArrivesHelp />}
    </section>
  );
  const invite = (
    <section key="invite" class="panel stack">
      <h2>{t.invite.title}</h2>
      <Invite session={session} urgent={isHost && alone} />
    </section>
  );
  const warmUp = <WarmUp key="warm-up" />;

  // The host's first job is to invite. A guest's is to learn the board, which stays put as the list of players grows.
  return (
    <>
      <div class="stack">{isHost ? [invite, players] : [next, warmUp]}</div>
      <div class="stack">{isHost ? [next, warmUp] : [players, invite]}</div>
    </>
  );
}
