import { amendTab, tabState } from "./address";
import type { Shape } from "./shape";

/**
 * A value for the current history entry, which a reload or the Back button finds again. It is in session storage
 * where that is allowed, because Safari limits how often a page may rewrite its history.
 */
export function entryStore<T>(shape: Shape<T>) {
  const entry = tabState().entry ?? Math.random();
  amendTab({ entry });
  const key = `hanoi-race:entry:${entry}`;
  return {
    read(): T | undefined {
      try {
        return shape(JSON.parse(tabState().entryValue ?? sessionStorage.getItem(key) ?? "null"));
      } catch {
        return undefined;
      }
    },
    write(value: T) {
      const text = JSON.stringify(value);
      const isCurrent = tabState().entry === entry;
      try {
        sessionStorage.setItem(key, text);
        if (isCurrent && tabState().entryValue) amendTab({ entryValue: undefined });
      } catch {
        if (isCurrent) amendTab({ entryValue: text });
      }
    },
  };
}
