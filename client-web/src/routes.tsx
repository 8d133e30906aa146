import { type ComponentChildren, Fragment } from "preact";
import { useEffect } from "preact/hooks";
import { arrival } from "./browser/address";
import { Home } from "./home/home";
import { NotFound } from "./home/not-found";
import { Learn } from "./learn/learn";
import { Practice } from "./practice/practice";
import { LatestRoomPage, RoomPage } from "./room/room-page";
import { Spectating } from "./room/spectating";
import { closeDialogs, Dialogs } from "./ui/dialogs";
import { BigScreen } from "./watch/big-screen";
import { Overlay } from "./watch/overlay";

/** Paths below <base>. A route's one group is passed to its page. */
const ROUTES: [RegExp, (part: string) => ComponentChildren][] = [
  [/^$/, () => <Home />],
  [/^practice$/, () => <Practice />],
  [/^learn$/, () => <Learn />],
  [/^room$/, () => <LatestRoomPage />],
  [/^r\/([^/]+)$/, (code) => <RoomPage code={code} />],
  [/^w\/([^/]+)$/, (code) => <RoomPage code={code} watching />],
  [/^[rw]\/([^/]+)\/screen$/, (code) => <Spectating code={code} view={BigScreen} />],
  [/^[rw]\/([^/]+)\/overlay$/, (code) => <Spectating code={code} view={Overlay} />],
];

function pageAt(path: string) {
  for (const [pattern, page] of ROUTES) {
    const match = pattern.exec(path);
    if (match) return page(decoded(match[1] ?? ""));
  }
  return <NotFound />;
}

/** Unlike `decodeURIComponent`, this does not throw on a link that was cut short. */
const decoded = (part: string) => new URLSearchParams(`part=${part}`).get("part") ?? part;

export function App() {
  const { key, path } = arrival.value;
  useEffect(() => closeDialogs, [key]);
  return (
    <>
      <Fragment key={key}>{pageAt(path)}</Fragment>
      <Dialogs />
    </>
  );
}
