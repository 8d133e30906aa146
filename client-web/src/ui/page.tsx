import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useRootClass } from "../platform/root-class";
import { t } from "../text/catalogue";
import { Link } from "./controls";
import icon from "./icon.svg?no-inline";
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
    document.title = title ? t.common.documentTitle(title) : t.common.game;
  }, [title]);
  useRootClass("fixed-page", shape === "fixed");
  // The control that led here is gone, so a keyboard carries on from the new content.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class={`page ${shape}`}>
      <header class={title && bar ? "bar titled" : "bar"}>
        <Link to="" class="logo">
          <img src={icon} alt="" width="24" height="24" />
          <span translate={false}>{t.common.game}</span>
        </Link>
        {bar}
      </header>
      <main ref={main} tabIndex={-1} class={name}>
        {children}
      </main>
    </div>
  );
}
