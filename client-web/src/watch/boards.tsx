import { useEffect, useState } from "preact/hooks";
import type { PlayerId } from "../generated/protocol";
import { Countdown } from "../race/countdown";
import { Racer } from "../race/racer";
import { Vitals } from "../room/room-bar";
import type { Session } from "../session/session";
import { Confetti } from "../ui/confetti";
import { Button } from "../ui/controls";
import { LiveWall } from "./wall";
import "./boards.css";

/** A close race changes hands too often for the eye, so the view changes at most this often. */
const FOLLOW_EVERY_MS = 1500;

/** The wall, and beside it one board large, which the viewer pins or leaves to follow the leader. */
export function Boards({ session }: { session: Session }) {
  const { live, room } = session;
  const [pinned, setPinned] = useState<PlayerId>();
  const [following, setFollowing] = useState(false);
  useEffect(() => {
    if (!following) return;
    const follow = () => setPinned((current) => frontRunner(session, current));
    follow();
    const timer = setInterval(follow, FOLLOW_EVERY_MS);
    return () => clearInterval(timer);
  }, [following]);

  const pin = (id?: PlayerId) => {
    setFollowing(false);
    setPinned(id === pinned ? undefined : id);
  };
  const large = session.boards.find((board) => board.peek().id === pinned);
  return (
    <div class={large ? "boards with-pinned" : "boards"}>
      <div class="row tools">
        <small class="wide-only">Choose a board to pin it</small>
        <span class="narrow-only">
          <Vitals live={live} />
        </span>
        <Button look="small" pressed={following} onClick={() => (following ? pin() : setFollowing(true))}>
          Follow the leader
        </Button>
      </div>
      {large && (
        <section class="pinned" aria-label="Pinned board">
          <Racer key={`${room.race} ${pinned}`} session={session} board={large} glide full />
        </section>
      )}
      <LiveWall session={session} pinned={pinned} onPin={pin} />
      <Countdown live={live} />
      {room.phase === "results" && live.leaders.length > 0 && <Confetti />}
    </div>
  );
}

/** The nearest to the goal of those still playing, since a finished board has nothing more to show; else the winner. */
function frontRunner({ boards, room }: Session, current?: PlayerId) {
  const playing = boards.map((board) => board.value).filter(({ result, gave_up }) => !result && !gave_up);
  const [nearest] = playing.sort((a, b) => a.left - b.left || Number(b.id === current) - Number(a.id === current));
  return (room.phase === "racing" ? nearest?.id : undefined) ?? room.standings[0]?.id;
}
