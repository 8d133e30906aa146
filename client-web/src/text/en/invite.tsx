import type { ComponentChildren } from "preact";

export const invite = {
  title: "Invite",
  code: "Room code",
  watchLink: "Link for watching",
  qr: "QR code of the link",
  copy: "Copy link",
  copyWatch: "Copy watch link",
  share: "Share",
  replaced:
    "The room’s code was replaced while you were away. Your own link still works for you. To invite a player, ask the host for the new link.",
  hidden: "The code is hidden while you stream. Copy the link, and send it in private.",
  lockedNote: () => (
    <>
      <b>Locked.</b> Nobody new can join.
    </>
  ),
  unlock: "Unlock",
  reach: {
    network: "Works on the same network only. Friends elsewhere?",
    machine: "Works on this computer only. Friends elsewhere?",
  },
  tunnel: (command: ComponentChildren) => (
    <>
      Point a tunnel at this server, for example with {command}, or run it on a public machine. Open the address that
      you get, and the links here will follow it.
    </>
  ),
  nobody: "Nobody getting in?",
  sameNetwork: "Everyone must be on the same Wi-Fi as the server, not on mobile data or a VPN.",
  firewall: (program: ComponentChildren, port: string) => (
    <>
      The server’s firewall must let {program} accept connections on port {port}.
    </>
  ),
  keptApart: "School, hotel and guest Wi-Fi often keeps devices apart. Use a phone’s hotspot, or a tunnel.",
  howToJoin: "How to join",
  scan: (address: ComponentChildren) => <>Scan, or go to {address}</>,
  lockedSign: "Locked",
  untilUnlocked: "Nobody new can join until the host unlocks the room.",
};
