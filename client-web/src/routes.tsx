import { type ComponentChildren, Fragment } from "preact";
import { useEffect } from "preact/hooks";
import { arrival } from "./browser/address";
import { Home } from "./home/home";
import { NotFound } from "./home/not-found";
import { Learn } from "./learn/learn";
import { ChallengePage, Practice } from "./practice/practice";
import { ReplayPage } from "./replay/replay-page";
import { LatestRoomPage, RoomPage } from "./room/room-page";
import { Spectating } from "./room/spectating";
import { closeDialogs, Dialogs } from "./ui/dialogs";
import { BigScreen } from "./watch/big-screen";
import { Overlay } from "./watch/overlay";

/** Paths below <base>. A route's groups are passed to its page. */
const ROUTES: [RegExp, (...parts: string[]) => ComponentChildren][] = [
  [/^$/, () => <Home />],
  [/^practice$/, () => <Practice />],
  [/^learn$/, () => <Learn />],
  [/^races\/([^/]+)$/, (id) => <ReplayPage id={id} />],
  [/^races\/([^/]+)\/challenge\/(\d+)$/, (race_id, id) => <ChallengePage challenge={{ race_id, id: Number(id) }} />],
  [/^room$/, () => <LatestRoomPage />],
  [/^r\/([^/]+)$/, (code) => <RoomPage code={code} />],
  [/^w\/([^/]+)$/, (code) => <RoomPage code={code} watching />],
  [/^[rw]\/([^/]+)\/screen$/, (code) => <Spectating code={code} view={BigScreen} />],
  [/^[rw]\/([^/]+)\/overlay$/, (code) => <Spectating code={code} view={Overlay} />],
];

function pageAt(path: string) {
  for (const [pattern, page] of ROUTES) {
    const match = pattern.exec(path);
    if (match) return page(...match.slice(1).map(decoded));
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
