import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export type Size = { width: number; height: number };

/** An element's size, which is zero until the browser has laid it out, and known before it is first painted. */
export function useSize<T extends Element>() {
  const element = useRef<T>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, size] as const;
}

/** Changes with the zoom, and when the window moves to another screen. */
export const pixelRatio = signal(devicePixelRatio);

function followPixelRatio() {
  pixelRatio.value = devicePixelRatio;
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followPixelRatio, { once: true });
}
followPixelRatio();
