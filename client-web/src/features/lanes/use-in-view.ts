import { useLayoutEffect, useState } from "preact/hooks";
import { useSize } from "../../platform/size";

/** Beyond each edge, so that a row is ready by the time a scroll uncovers it. */
const MARGIN_PX = 40;

/**
 * Which of a scrolling box's `count` children are in view. It looks only after a scroll or a resize, whereas
 * `content-visibility` and intersection observers cost something for each child in every frame.
 */
export function useInView(count: number) {
  const [element, size] = useSize<HTMLElement>();
  const [first, setFirst] = useState(0);
  const [last, setLast] = useState(-1);
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    const look = () => {
      const { top, bottom } = box.getBoundingClientRect();
      const children = [...box.children].map((child) => child.getBoundingClientRect());
      setFirst(children.findIndex((child) => child.bottom > top - MARGIN_PX));
      setLast(children.map((child) => child.top < bottom + MARGIN_PX).lastIndexOf(true));
    };
    look();
    box.addEventListener("scroll", look);
    return () => box.removeEventListener("scroll", look);
  }, [count, size]);
  return [element, (index: number) => first <= index && index <= last] as const;
}
