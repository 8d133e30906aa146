import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PlayerId } from "../../generated/protocol";
import type { Race } from "../../model/race";
import { t } from "../../text/catalogue";
import { Confetti } from "../../ui/confetti";
import { Button } from "../../ui/controls";
import { Countdown } from "../../widgets/countdown";
import { LargeBoard } from "./large-board";
import { isCrowd, Wall } from "./wall";
import "./boards.css";
import "./stage.css";

/** A close race changes hands too often for the eye, so the view changes at most this often. */
const FOLLOW_EVERY_MS = 1500;

/** The wall, and beside it one board large, which the viewer pins or leaves to follow the leader. */
export function Boards({ race, vitals }: { race: Race; vitals: ComponentChildren }) {
  const [pinned, setPinned] = useState<PlayerId>();
  const [following, setFollowing] = useState(false);
  useEffect(() => {
    if (!following) return;
    const follow = () => setPinned((current) => frontRunner(race, current));
    follow();
    const timer = setInterval(follow, FOLLOW_EVERY_MS);
    return () => clearInterval(timer);
  }, [following]);

  const pin = (id?: PlayerId) => {
    setFollowing(false);
    setPinned(id === pinned ? undefined : id);
  };
  const large = race.boards.find((board) => board.peek().id === pinned);
  return (
    <div class={large ? "boards with-pinned" : "boards"} data-crowd={isCrowd(race)}>
      <div class="row tools">
        <small class="wide-only">{t.lanes.howToPin}</small>
        <span class="narrow-only">{vitals}</span>
        <Button look="small" pressed={following} onClick={() => (following ? pin() : setFollowing(true))}>
          {t.lanes.follow}
        </Button>
      </div>
      {large && <LargeBoard race={race} board={large} label={t.lanes.pinned} />}
      <Wall race={race} pinned={pinned} onPin={pin} />
      <Countdown race={race} />
      {race.phase === "results" && race.leaders.length > 0 && <Confetti />}
    </div>
  );
}

/** The nearest to the goal of those still playing, since a finished board has nothing more to show; else the winner. */
function frontRunner({ boards, phase, standings }: Race, current?: PlayerId) {
  const playing = boards.map((board) => board.value).filter(({ result, gave_up }) => !result && !gave_up);
  const [nearest] = playing.sort((a, b) => a.left - b.left || Number(b.id === current) - Number(a.id === current));
  return (phase === "racing" ? nearest?.id : undefined) ?? standings[0]?.id;
}
