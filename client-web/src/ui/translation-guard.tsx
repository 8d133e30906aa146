// A browser that translates a page swaps its text nodes for others, and Preact would go on updating the lost ones.
// So Preact holds no text nodes: each text is the `textContent` of an element, which replaces whatever is in it.

import { Signal } from "@preact/signals";
import { type ComponentChildren, Fragment, options } from "preact";
import { VERBATIM } from "../text/verbatim";

const isText = (child: unknown): boolean =>
  typeof child === "string" || typeof child === "number" || child instanceof Signal;
const hasVerbatim = (child: unknown) => typeof child === "string" && VERBATIM.test(child);

/** Gives an element to each text that has siblings. A lone space never changes, and needs none. */
function wrapped(child: ComponentChildren): ComponentChildren {
  if (Array.isArray(child)) return child.map(wrapped);
  if (hasVerbatim(child)) return <span>{`${child}`.split(VERBATIM).map(part)}</span>;
  if (child === "") return null;
  return child !== " " && isText(child) ? <span>{child}</span> : child;
}

const part = (text: string, index: number) => (index % 2 === 1 ? <bdi translate={false}>{text}</bdi> : text);

const earlierHook = options.vnode;

options.vnode = (vnode) => {
  const isElement = typeof vnode.type === "string";
  if (isElement || vnode.type === Fragment) {
    const props: { children?: ComponentChildren; textContent?: ComponentChildren } = vnode.props;
    const { children } = props;
    if (isElement && isText(children) && !hasVerbatim(children)) {
      props.textContent = children;
      props.children = undefined;
    } else if (children) {
      props.children = wrapped(children);
    }
  }
  earlierHook?.(vnode);
};
