import { useEffect, useState } from "preact/hooks";
import { OfflineBanner } from "../../features/entrance/connecting";
import { Qr } from "../../features/invite/qr";
import { NobodyArrivesHelp } from "../../features/invite/reach";
import { Boards } from "../../features/lanes/boards";
import { FloatingReactions } from "../../features/reactions/reactions";
import { Standings } from "../../features/results/standings";
import type { Code, Room } from "../../generated/protocol";
import { navigate } from "../../platform/address";
import { bigScreenPath, playCode, playPath } from "../../platform/paths";
import { streaming } from "../../platform/preferences";
import { spacedCode, useShareAddress } from "../../platform/share-address";
import { useWakeLock } from "../../platform/wake-lock";
import { seats } from "../../session/seats";
import type { Session } from "../../session/session";
import { t } from "../../text/catalogue";
import { verbatim } from "../../text/verbatim";
import { Button } from "../../ui/controls";
import { Page } from "../../ui/page";
import { PlayerList } from "../../widgets/player-list";
import { RaceHeading, Vitals } from "../../widgets/race-heading";
import "./big-screen.css";

/** For a projector: the race, and how to get into it. */
export function BigScreen({ session }: { session: Session }) {
  const { room, race, live } = session;
  const code = streaming.value ? undefined : playCode(room);
  const inLobby = room.phase === "lobby";
  useWakeLock(true);
  useCurrentAddress(room);
  const bar = (
    <>
      <RaceHeading session={session} />
      <div class="actions">
        {document.fullscreenEnabled && (
          <Button onClick={() => void (document.fullscreenElement ? document.exitFullscreen() : fill())}>
            {t.room.fullScreen}
          </Button>
        )}
      </div>
    </>
  );
  return (
    <Page title={t.room.bigScreen} shape="fixed" class={inLobby ? "gathering" : "stage"} bar={bar}>
      {inLobby ? (
        <>
          {room.options.locked ? <LockedSign /> : code && <JoinSign code={code} />}
          <Gathered session={session} />
        </>
      ) : (
        <>
          <Boards race={race} vitals={<Vitals session={session} />} />
          <div class="sidebar">
            <Standings race={race} live={live} />
            {code && !room.options.locked && <JoinSign code={code} />}
          </div>
        </>
      )}
      <OfflineBanner session={session} />
      <FloatingReactions session={session} />
    </Page>
  );
}

const fill = () => document.documentElement.requestFullscreen();

/** Only seats are told a new code, so the screen learns it from the host's own window, through the device's storage. */
function useCurrentAddress(room: Room) {
  const [openedWith] = useState(playCode(room));
  const latest = seats.value.find(({ watchCode }) => watchCode === room.watch_code)?.code;
  const code = playCode(room) ?? latest;
  const outdated = openedWith !== undefined && code !== undefined && (code !== openedWith || streaming.value);
  useEffect(() => {
    if (outdated) navigate(bigScreenPath({ ...room, code }));
  }, [outdated]);
}

function JoinSign({ code }: { code: Code }) {
  const address = useShareAddress();
  if (!address) return null;
  return (
    <section class="panel join-sign" aria-label={t.invite.howToJoin}>
      <Qr link={address.link(playPath(code))} />
      <p class="muted">{t.invite.scan(<b translate={false}>{address.link("").replace(/^https?:\/\/|\/$/g, "")}</b>)}</p>
      <p class="room-code">{verbatim(spacedCode(code))}</p>
    </section>
  );
}

const LockedSign = () => (
  <section class="panel join-sign">
    <p class="room-code">{t.invite.lockedSign}</p>
    <p class="muted">{t.invite.untilUnlocked}</p>
  </section>
);

function Gathered({ session }: { session: Session }) {
  const { players, settings, options } = session.room;
  return (
    <section class="gathered" style={{ "--crowd": Math.sqrt(Math.max(players.length, 12)) }}>
      <h2>{players.length > 0 ? t.room.playerCount(players.length) : t.room.noPlayers}</h2>
      <p class="muted">
        {t.puzzle.goal} {t.puzzle.rule} {t.settings.howToWin[settings.rank_by]}
      </p>
      {players.length > 0 ? <PlayerList session={session} /> : !options.locked && <NobodyArrivesHelp />}
    </section>
  );
}
