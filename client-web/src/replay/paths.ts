import type { PlayerId, RaceId } from "../generated/protocol";

/** With `run`, the replay opens on that player; with `move` too, it waits just before that move. */
export const replayPath = (id: RaceId, run?: PlayerId, move?: number) =>
  `races/${id}${run === undefined ? "" : `?run=${run}`}${move === undefined ? "" : `&move=${move}`}`;

export const challengePath = (id: RaceId, run: PlayerId) => `races/${id}/challenge/${run}`;
