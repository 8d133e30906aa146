import { type ComponentChildren, Fragment } from "preact";
import { useEffect } from "preact/hooks";
import { NotFound } from "./features/entrance/not-found";
import { Spectating } from "./features/entrance/spectating";
import { arrival } from "./platform/address";
import { Home } from "./screens/home/home";
import { Learn } from "./screens/learn/learn";
import { ChallengePage } from "./screens/practice/challenge-page";
import { PracticePage } from "./screens/practice/practice-page";
import { ReplayPage } from "./screens/replay/replay-page";
import { LatestRoomPage, RoomPage } from "./screens/room/room-page";
import { BigScreen } from "./screens/watch/big-screen";
import { Overlay } from "./screens/watch/overlay";
import { closeDialogs, Dialogs } from "./ui/dialogs";

/** Paths below <base>. A route's groups are passed to its page. */
const ROUTES: [RegExp, (...parts: string[]) => ComponentChildren][] = [
  [/^$/, () => <Home />],
  [/^practice$/, () => <PracticePage />],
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
