import { signal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Connecting } from "./features/entrance/connecting";
import { NotFound } from "./features/entrance/not-found";

type Screens = typeof import("./online-screens");

const screens = signal<Screens | "failed">();

/** Fetches the screens while its children ask for a name or open a socket, so that nobody waits for both in turn. */
export function Online({ children }: { children: ComponentChildren }) {
  useLayoutEffect(() => {
    import("./online-screens").then(
      (loaded) => (screens.value = loaded),
      () => (screens.value = "failed"),
    );
  }, []);
  return children;
}

/** Stands in for one of those screens, somewhere inside `Online`. */
export const onDemand =
  <Props extends object>(pick: (screens: Screens) => ComponentType<Props>) =>
  (props: Props) => {
    if (!screens.value) return <Connecting />;
    if (screens.value === "failed") return <NotFound trouble={{}} />;
    const Screen = pick(screens.value);
    return <Screen {...props} />;
  };
