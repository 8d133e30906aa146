import { streaming } from "../browser/preferences";
import type { Code, Room } from "../generated/protocol";

type Codes = Pick<Room, "code" | "watch_code">;

/** Undefined for a reader who holds only the watch code. */
export const playCode = ({ code, watch_code }: Codes) => (code === watch_code ? undefined : code);

export const playPath = (code: Code) => `r/${code}`;
export const watchPath = ({ watch_code }: Codes) => `w/${watch_code}`;

/** What the address bar shows. */
export function roomPath(room: Codes) {
  const code = playCode(room);
  return code === undefined ? watchPath(room) : streaming.value ? "room" : playPath(code);
}

export const bigScreenPath = (room: Codes) => `${streaming.value ? watchPath(room) : roomPath(room)}/screen`;
export const overlayPath = (room: Codes) => `${watchPath(room)}/overlay`;
