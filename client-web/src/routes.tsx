import { type ComponentChildren, Fragment } from "preact";
import { useEffect } from "preact/hooks";
import { NotFound } from "./features/entrance/not-found";
import { Spectating } from "./features/entrance/spectating";
import { Online, onDemand } from "./on-demand";
import { arrival } from "./platform/address";
import { Home } from "./screens/home/home";
import { Learn } from "./screens/learn/learn";
import { ChallengePage } from "./screens/practice/challenge-page";
import { PracticePage } from "./screens/practice/practice-page";

import { LatestRoomPage, RoomPage } from "./screens/room/room-page";

import { closeDialogs, Dialogs } from "./ui/dialogs";

const ReplayPage = onDemand((screens) => screens.ReplayPage);
const RoomScreen = onDemand((screens) => screens.RoomScreen);
const BigScreen = onDemand((screens) => screens.BigScreen);
const Overlay = onDemand((screens) => screens.Overlay);

const online = (page: ComponentChildren) => <Online>{page}</Online>;

/** Paths below <base>. A route's groups are passed to its page. */
const ROUTES: [RegExp, (...parts: string[]) => ComponentChildren][] = [
  [/^$/, () => <Home />],
  [/^practice$/, () => <PracticePage />],
  [/^learn$/, () => <Learn />],
  [/^races\/([^/]+)$/, (id) => online(<ReplayPage id={id} />)],
  [/^races\/([^/]+)\/challenge\/(\d+)$/, (race_id, id) => <ChallengePage challenge={{ race_id, id: Number(id) }} />],
  [/^room$/, () => online(<LatestRoomPage view={RoomScreen} />)],
  [/^r\/([^/]+)$/, (code) => online(<RoomPage code={code} view={RoomScreen} />)],
  [/^w\/([^/]+)$/, (code) => online(<RoomPage code={code} view={RoomScreen} watching />)],
  [/^[rw]\/([^/]+)\/screen$/, (code) => online(<Spectating code={code} view={BigScreen} />)],
  [/^[rw]\/([^/]+)\/overlay$/, (code) => online(<Spectating code={code} view={Overlay} />)],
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
