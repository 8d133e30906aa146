import type { Code, PlayerId, RaceId, Room } from "../generated/protocol";
import { streaming } from "./preferences";

type Codes = Pick<Room, "code" | "watch_code" | "code_replaced">;

/** Undefined for a reader who holds only the watch code. */
export const playCode = ({ code, watch_code }: Codes) => (code === watch_code ? undefined : code);

/** The code that lets a newcomer in, which a replaced one does not. */
export const inviteCode = (room: Codes) => (room.code_replaced ? undefined : playCode(room));

export const playPath = (code: Code) => `r/${code}`;
export const watchPath = ({ watch_code }: Codes) => `w/${watch_code}`;

/** What the address bar shows. */
export function roomPath(room: Codes) {
  const code = playCode(room);
  return code === undefined ? watchPath(room) : streaming.value ? "room" : playPath(code);
}

export const bigScreenPath = (room: Codes) =>
  `${streaming.value || room.code_replaced ? watchPath(room) : roomPath(room)}/screen`;
export const overlayPath = (room: Codes) => `${watchPath(room)}/overlay`;

/** With `run`, the replay opens on that player; with `move` too, it waits just before that move. */
export const replayPath = (id: RaceId, run?: PlayerId, move?: number) =>
  `races/${id}${run === undefined ? "" : `?run=${run}`}${move === undefined ? "" : `&move=${move}`}`;

export const challengePath = (id: RaceId, run: PlayerId) => `races/${id}/challenge/${run}`;
