import { navigate } from "../browser/address";
import { lastName } from "../browser/preferences";
import { createRoom, newToken } from "../net/api";
import { roomPath } from "../room/paths";
import { Button } from "../ui/controls";
import { notify } from "../ui/notices";

/** An ordinary room, so a friend can still join it. Three levels give anyone a rival near their own pace. */
async function race() {
  const token = newToken();
  const { value: room, trouble } = await createRoom({ token, pacers: ["beginner", "casual", "skilled"] });
  if (trouble) return notify(trouble.message);
  const join = { token, name: lastName.value.trim() || "Guest" };
  navigate(roomPath(room), { code: room.code, join, startAtOnce: true });
}

export const RaceTheComputer = () => <Button onClick={race}>Race the computer</Button>;
