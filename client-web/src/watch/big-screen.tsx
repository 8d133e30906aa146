import { useEffect, useState } from "preact/hooks";
import { navigate } from "../browser/address";
import { streaming } from "../browser/preferences";
import { useWakeLock } from "../browser/wake-lock";
import type { Code, Room } from "../generated/protocol";
import { Qr } from "../invite/qr";
import { NobodyArrivesHelp } from "../invite/reach";
import { spacedCode, useShareAddress } from "../invite/share-address";
import { OfflineBanner } from "../room/connecting";
import { bigScreenPath, playCode, playPath } from "../room/paths";
import { PlayerList } from "../room/player-list";
import { FloatingReactions } from "../room/reactions";
import { RaceHeading } from "../room/room-bar";
import { seats } from "../session/seats";
import type { Session } from "../session/session";
import { counted } from "../text/numbers";
import { howToWin, PUZZLE } from "../text/words";
import { Button } from "../ui/controls";
import { Page } from "../ui/page";
import { Boards } from "./boards";
import { Standings } from "./standings";
import "./big-screen.css";
import "./stage.css";

/** For a projector: the race, and how to get into it. */
export function BigScreen({ session }: { session: Session }) {
  const { room, live } = session;
  const code = streaming.value ? undefined : playCode(room);
  const inLobby = room.phase === "lobby";
  useWakeLock(true);
  useCurrentAddress(room);
  const bar = (
    <>
      <RaceHeading live={live} />
      <div class="actions">
        {document.fullscreenEnabled && (
          <Button onClick={() => void (document.fullscreenElement ? document.exitFullscreen() : fill())}>
            Full screen
          </Button>
        )}
      </div>
    </>
  );
  return (
    <Page title="Big screen" shape="fixed" class={inLobby ? "gathering" : "stage"} bar={bar}>
      {inLobby ? (
        <>
          {room.options.locked ? <LockedSign /> : code && <JoinSign code={code} />}
          <Gathered session={session} />
        </>
      ) : (
        <>
          <Boards session={session} />
          <div class="sidebar">
            <Standings session={session} />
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
    <section class="panel join-sign" aria-label="How to join">
      <Qr link={address.link(playPath(code))} />
      <p>
        <span class="muted">Scan, or go to</span> <b>{address.link("").replace(/^https?:\/\/|\/$/g, "")}</b>
      </p>
      <p class="room-code">{spacedCode(code)}</p>
    </section>
  );
}

const LockedSign = () => (
  <section class="panel join-sign">
    <p class="room-code">Locked</p>
    <p class="muted">Nobody new can join until the host unlocks the room.</p>
  </section>
);

function Gathered({ session }: { session: Session }) {
  const { players, settings, options } = session.room;
  return (
    <section class="gathered" style={{ "--crowd": Math.sqrt(Math.max(players.length, 12)) }}>
      <h2>{players.length > 0 ? counted(players.length, "player") : "Waiting for players"}</h2>
      <p class="muted">
        {PUZZLE.goal} {PUZZLE.rule} {howToWin(settings)}
      </p>
      {players.length > 0 ? <PlayerList session={session} /> : !options.locked && <NobodyArrivesHelp />}
    </section>
  );
}
