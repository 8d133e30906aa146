import { useEffect, useState } from "preact/hooks";
import type { Reaction } from "../../generated/protocol";
import type { Session } from "../../session/session";
import { t } from "../../text/catalogue";
import { number } from "../../text/numbers";
import "./reactions.css";

const EMOJI: Record<Reaction, string> = { clap: "👏", fire: "🔥", wow: "😮", laugh: "😂", heart: "❤️" };
const REACTIONS = Object.keys(EMOJI) as Reaction[];
const MOST_AFLOAT = 20;

export function ReactionButtons({ session }: { session: Session }) {
  if (!session.room.options.reactions) return null;
  return (
    <fieldset class="reaction-buttons" aria-label={t.room.reactions}>
      {REACTIONS.map((reaction) => (
        <button
          key={reaction}
          type="button"
          class="button icon"
          aria-label={t.room.react[reaction]}
          onClick={() => session.send({ type: "react", reaction })}
        >
          {EMOJI[reaction]}
        </button>
      ))}
    </fieldset>
  );
}

type Afloat = { key: number; reaction: Reaction; count: number };

export function FloatingReactions({ session }: { session: Session }) {
  const [afloat, setAfloat] = useState<Afloat[]>([]);
  const latest = session.reactions.value;
  const [stale] = useState(latest);
  useEffect(() => {
    if (!latest || latest === stale) return;
    const fresh = REACTIONS.map((reaction) => ({ key: Math.random(), reaction, count: latest.counts[reaction] ?? 0 }));
    setAfloat((old) => [...old, ...fresh.filter(({ count }) => count > 0)].slice(-MOST_AFLOAT));
  }, [latest]);
  return (
    <div class="floating-reactions" aria-hidden="true">
      {afloat.map(({ key, reaction, count }) => (
        <span
          key={key}
          style={{ right: `${key * 70}%` }}
          onAnimationEnd={() => setAfloat((old) => old.filter((other) => other.key !== key))}
        >
          {EMOJI[reaction]}
          {count > 1 && <b>{`×${number(count)}`}</b>}
        </span>
      ))}
    </div>
  );
}
