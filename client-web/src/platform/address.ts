// Every address is relative to <base>, so the page works under any host name and path.

import { signal } from "@preact/signals";
import type { Code, Join, Pegs, Step } from "../generated/protocol";

/** Kept in the history entry, which belongs to one tab, survives a reload, and works where storage is blocked. */
type TabState = {
  code?: Code;
  join?: Join;
  startAtOnce?: boolean;
  /** The build that this tab has already reloaded for. */
  reloadedFor?: string;
  /** For `entryStore`: the entry's key in storage, and its value where storage is blocked. */
  entry?: number;
  entryValue?: string;
  guided?: boolean;
  /** Practice races the best run of this one's size and layout. */
  ghost?: { start: Pegs; moves: Step[] };
  /** The history's previous entry is the practice page that this replay came from. */
  fromPractice?: boolean;
};

export const url = (path: string) => new URL(path, document.baseURI).href;

const arrive = () => ({
  key: Math.random(),
  path: location.pathname.slice(new URL(document.baseURI).pathname.length).replace(/\/$/, ""),
});

/** The latest navigation. A new `key` asks for a fresh page, even at the same path. */
export const arrival = signal(arrive());

addEventListener("popstate", () => {
  arrival.value = arrive();
});

export function navigate(path: string, state: TabState = {}) {
  history.pushState(state, "", url(path));
  arrival.value = arrive();
  scrollTo(0, 0);
}

export const tabState = (): TabState => history.state ?? {};

/** Changes what a reload will open, without leaving the page. */
export function amendTab(change: TabState, path?: string) {
  history.replaceState({ ...tabState(), ...change }, "", path && url(path));
}
