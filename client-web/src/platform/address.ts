// Every address is relative to <base>, so the page works under any host name and path.

import { signal } from "@preact/signals";
import type { Code, Join } from "../generated/protocol";
import { anything, boolean, codeShape, finite, object, oneOf, optional, string, tokenShape } from "./shape";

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
  ghost?: unknown;
  /** The history's previous entry is the practice page that this replay came from. */
  fromPractice?: boolean;
};

const tabShape = object<TabState>({
  code: optional(codeShape),
  join: optional(
    object<Pick<Join, "name" | "role" | "token">>({
      name: optional(string),
      role: optional(oneOf(["player", "spectator"])),
      token: optional(tokenShape),
    }),
  ),
  startAtOnce: optional(boolean),
  reloadedFor: optional(string),
  entry: optional(finite),
  entryValue: optional(string),
  guided: optional(boolean),
  ghost: anything,
  fromPractice: optional(boolean),
});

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

export const tabState = (): TabState => optional(tabShape)(history.state) ?? {};

/** Changes what a reload will open, without leaving the page. */
export function amendTab(change: TabState, path?: string) {
  history.replaceState({ ...tabState(), ...change }, "", path && url(path));
}
