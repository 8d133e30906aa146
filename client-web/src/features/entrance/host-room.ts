import type { Join, PacerLevel } from "../../generated/protocol";
import { navigate } from "../../platform/address";
import { createRoom, newToken } from "../../platform/api";
import { roomPath } from "../../platform/paths";
import { rememberSeat } from "../../session/seats";
import { explain } from "../../text/problems";
import { notify } from "../../ui/notices";

let isCreating = false;

/** Creates a room and enters it as its host. With computer racers, there is nobody to wait for. */
export async function hostRoom(join: Join, pacers?: PacerLevel[]) {
  if (isCreating) return;
  isCreating = true;
  const token = newToken();
  const { value: room, trouble } = await createRoom({ token, pacers });
  isCreating = false;
  if (trouble) return notify(explain(trouble));
  // At once, so that a name that is refused cannot cost them the room.
  rememberSeat({ token, code: room.code, watchCode: room.watch_code, owner: true, vacant: true });
  navigate(roomPath(room), { code: room.code, join: { ...join, token }, startAtOnce: pacers !== undefined });
}
