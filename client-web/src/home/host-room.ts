import { navigate } from "../browser/address";
import type { Join, PacerLevel } from "../generated/protocol";
import { createRoom, newToken } from "../net/api";
import { roomPath } from "../room/paths";
import { notify } from "../ui/notices";

/** Creates a room and enters it as its host. With computer racers, there is nobody to wait for. */
export async function hostRoom(join: Join, pacers?: PacerLevel[]) {
  const token = newToken();
  const { value: room, trouble } = await createRoom({ token, pacers });
  if (trouble) return notify(trouble.message);
  navigate(roomPath(room), { code: room.code, join: { ...join, token }, startAtOnce: pacers !== undefined });
}
