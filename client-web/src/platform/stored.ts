import { signal } from "@preact/signals";
import type { Shape } from "./shape";

/** A reactive value that the device remembers and its tabs share. Where storage is blocked, it lasts for the page. */
export function stored<T>(name: string, shape: Shape<T>, initial: T): { value: T } {
  const key = `hanoi-race:${name}`;
  const read = (): T => {
    try {
      return shape(JSON.parse(localStorage.getItem(key) ?? "null"));
    } catch {
      return initial;
    }
  };
  const current = signal(read());
  addEventListener("storage", (event) => {
    if (event.key === key) current.value = read();
  });
  return {
    get value() {
      return current.value;
    },
    set value(next) {
      current.value = next;
      try {
        localStorage.setItem(key, JSON.stringify(next));
      } catch {
        // Blocked or full: the signal still holds the value.
      }
    },
  };
}
