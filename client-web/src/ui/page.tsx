import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { muted } from "../browser/preferences";
import icon from "../icon.svg?no-inline";
import { IconButton, Link } from "./controls";
import "./page.css";

type Props = {
  title?: string;
  /** Follows the logo in the top bar. */
  bar?: ComponentChildren;
  /** `fixed` fills the window and never scrolls; `narrow` centres one panel. */
  shape?: "scrolling" | "fixed" | "narrow";
  class?: string;
  children: ComponentChildren;
};

export function Page({ title, bar, shape = "scrolling", class: name = "", children }: Props) {
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.title = title ? `${title} · Hanoi Race` : "Hanoi Race";
  }, [title]);
  // The control that led here is gone, so a keyboard carries on from the new content.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class={`page ${shape}`}>
      <header class="bar">
        <Link to="" class="logo">
          <img src={icon} alt="" width="24" height="24" />
          <span>Hanoi Race</span>
        </Link>
        {bar}
      </header>
      <main ref={main} tabIndex={-1} class={name}>
        {children}
      </main>
    </div>
  );
}

export const MuteButton = () => (
  <IconButton
    icon={muted.value ? "muted" : "sound"}
    label={muted.value ? "Turn sound on" : "Turn sound off"}
    onClick={() => (muted.value = !muted.value)}
  />
);

/** A box that scrolls by itself, which a keyboard must be able to reach. */
export const Scroller = (props: { label: string; class: string; children: ComponentChildren }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari gives a scrolling box no focus of its own
  <section class={`scroller ${props.class}`} aria-label={props.label} tabIndex={0}>
    {props.children}
  </section>
);
