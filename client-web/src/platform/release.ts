// Bringing a new release to a page that is open, at a moment when a reload loses nothing.

import { effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { amendTab, arrival, tabState, url } from "./address";
import { serverInfo } from "./api";

/** An installed page can stay open for weeks. */
const ASK_EVERY_MS = 60 * 60_000;
/** A tab that is flicked to and fro need not ask each time. */
const ASK_AT_MOST_EVERY_MS = 60_000;

const ownBuild = document.querySelector<HTMLMetaElement>('meta[name="build"]')?.content;
const serversBuild = signal(ownBuild);
const holds = signal(0);

export function noteBuild(build: string) {
  serversBuild.value = build;
}

/** Puts a new release off for as long as `isBusy`. */
export function useHoldRelease(isBusy: boolean) {
  useLayoutEffect(() => {
    if (!isBusy) return;
    holds.value = holds.peek() + 1;
    return () => {
      holds.value = holds.peek() - 1;
    };
  }, [isBusy]);
}

export function followReleases() {
  // The development server has no releases.
  if (ownBuild === undefined) return;
  // Plain HTTP has no workers, and a private window may refuse one. The page then needs the network to open.
  addEventListener("load", () => navigator.serviceWorker?.register(url("service-worker.js")).catch(() => {}));

  let askedAt = Date.now();
  const ask = async () => {
    if (document.hidden || Math.abs(Date.now() - askedAt) < ASK_AT_MOST_EVERY_MS) return;
    askedAt = Date.now();
    const { value } = await serverInfo();
    if (value) noteBuild(value.build);
  };
  for (const occasion of ["visibilitychange", "online"]) addEventListener(occasion, ask);
  arrival.subscribe(ask);
  setInterval(ask, ASK_EVERY_MS);

  effect(() => {
    if (serversBuild.value === ownBuild || holds.value > 0) return;
    // A screen that is just being drawn may yet ask for a hold.
    const timer = setTimeout(reload, 100);
    return () => clearTimeout(timer);
  });
}

/** Once per build, so that a cache that keeps serving the old page cannot cause a loop. */
function reload() {
  const build = serversBuild.peek();
  if (tabState().reloadedFor === build) return;
  amendTab({ reloadedFor: build });
  location.reload();
}
