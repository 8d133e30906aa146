import type { ComponentChildren, Ref } from "preact";
import "./scroller.css";

type Props = { ref?: Ref<HTMLElement>; label: string; class: string; children: ComponentChildren };

/** A box that scrolls by itself, which a keyboard must be able to reach. */
export const Scroller = (props: Props) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari gives a scrolling box no focus of its own
  <section ref={props.ref} class={`scroller ${props.class}`} aria-label={props.label} tabIndex={0}>
    {props.children}
  </section>
);
