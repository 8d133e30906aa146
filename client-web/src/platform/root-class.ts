import { useLayoutEffect } from "preact/hooks";

/** Gives <html> a class for as long as the component is shown, since the oldest browsers have no `:has`. */
export function useRootClass(name: string, isWanted = true) {
  useLayoutEffect(() => {
    if (!isWanted) return;
    document.documentElement.classList.add(name);
    return () => document.documentElement.classList.remove(name);
  }, [name, isWanted]);
}
