import { useLayoutEffect, useRef } from "preact/hooks";

/** `visibilitychange` is the document's, and bubbles to the window. */
type Events = WindowEventMap & { visibilitychange: Event };

/** Listens on the window for as long as the component is shown, from its first frame to its last. */
export function useWindowEvent<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void) {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const forward = (event: Event) => latest.current(event as Events[Type]);
    addEventListener(type, forward);
    return () => removeEventListener(type, forward);
  }, [type]);
}
