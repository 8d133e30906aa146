import { useComputed } from "@preact/signals";
import type { PlayerId } from "../generated/protocol";
import { usePaced } from "../race/pace";
import { boardSummary, type CardLook, cardTime, RacerCard } from "../race/racer-card";
import { finalTime, ordinal } from "../text/numbers";
import { PLAYBACKS } from "../text/words";
import type { ReplayPlayer } from "./player";

type Props = CardLook & { player: ReplayPlayer; id: PlayerId };

export function ReplayCard({ player, id, ...look }: Props) {
  const { standings, settings, minimum } = player.replay;
  const [track, standing] = [player.tracks.get(id), standings.find((standing) => standing.id === id)];
  const pace = look.glide ? "at-once" : "in-turn";
  const made = usePaced(
    useComputed(() => player.made(id)),
    pace,
  );
  const time = useComputed(() => {
    if (made.value < (track?.length ?? 0)) return cardTime(look)(player.ms.value);
    return standing?.result ? finalTime(standing.result.time_ms) : "–";
  });
  const clock = usePaced(time, pace);
  if (!track || !standing) return null;
  const board = track.boardAfter(made.value);
  const { name, place, playback } = standing;
  return (
    <RacerCard
      board={board}
      disks={settings.disks}
      minimum={minimum}
      name={name}
      tag={playback ? PLAYBACKS[playback] : board.result && place ? ordinal(place) : undefined}
      clock={clock}
      detail={boardSummary(board)}
      stopped={made.value === track.length}
      {...look}
    />
  );
}
