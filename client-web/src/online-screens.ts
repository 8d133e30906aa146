// The screens that are of no use without the server. They are one file, which `on-demand` fetches.

export { ReplayPage } from "./screens/replay/replay-page";
export { RoomScreen } from "./screens/room/room-screen";
export { BigScreen } from "./screens/watch/big-screen";
export { Overlay } from "./screens/watch/overlay";
