import { effect } from "@preact/signals";

/**
 * Saves whenever a signal that `watch` reads changes, since a phone may end a page without warning, and again as the
 * page is hidden or left. The returned function saves once more and stops.
 */
export function autosave(watch: () => unknown, save: () => void) {
  let timer: number | undefined;
  const stopWatching = effect(() => {
    watch();
    clearTimeout(timer);
    // In a task of its own, so that a tap does not wait for the storage.
    timer = setTimeout(save);
  });
  addEventListener("pagehide", save);
  addEventListener("visibilitychange", save);
  return () => {
    stopWatching();
    clearTimeout(timer);
    removeEventListener("pagehide", save);
    removeEventListener("visibilitychange", save);
    save();
  };
}
