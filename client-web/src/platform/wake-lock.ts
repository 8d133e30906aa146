import { useEffect } from "preact/hooks";

/** Keeps the screen on where the browser allows it: plain HTTP has no wake lock, and a low battery may refuse one. */
export function useWakeLock(wanted: boolean) {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser releases the lock whenever the page is hidden.
    const request = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
