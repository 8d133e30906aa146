import { useComputed } from "@preact/signals";
import type { Standing } from "../generated/protocol";
import { usePaced } from "../race/pace";
import { boardSummary, type CardLook, cardTime, RacerCard } from "../race/racer-card";
import { ordinal } from "../text/numbers";
import { PLAYBACKS, score } from "../text/words";
import type { ReplayPlayer } from "./player";

type Props = CardLook & { player: ReplayPlayer; standing: Standing };

/** Key it by the run. */
export function ReplayCard({ player, standing: { id, name, place, playback, result }, ...look }: Props) {
  const { settings, minimum } = player.replay;
  const track = player.track(id);
  const pace = look.glide ? "at-once" : "in-turn";
  const made = usePaced(
    useComputed(() => player.made(id)),
    pace,
  );
  const board = useComputed(() => track.boardAfter(made.value));
  const isOver = useComputed(() => made.value === track.length);
  const time = useComputed(() => {
    if (!isOver.value) return cardTime(look)(player.ms.value);
    return result ? score(result, settings) : "–";
  });
  return (
    <RacerCard
      board={board}
      disks={settings.disks}
      minimum={minimum}
      name={name}
      tag={playback ? PLAYBACKS[playback] : isOver.value && place ? ordinal(place) : undefined}
      clock={usePaced(time, pace)}
      detail={useComputed(() => boardSummary(board.value, settings))}
      stopped={isOver.value}
      {...look}
    />
  );
}
