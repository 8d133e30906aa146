import { useMemo } from "preact/hooks";
import { useSize } from "../platform/size";
import { diskColour } from "./disk-colours";
import "./confetti.css";

const PIECES = 36;

/** One burst of little disks, from the right of its positioned parent, where the goal peg is. */
export function Confetti() {
  const [element, { width, height }] = useSize<HTMLDivElement>();
  const pieces = useMemo(
    () =>
      Array.from({ length: PIECES }, (_, index) => (
        <i
          key={index}
          style={{
            background: diskColour(index + 1),
            "--across": Math.random() * 2 - 1.3,
            "--up": Math.random(),
            "--spin": Math.random() * 4 - 2,
          }}
        />
      )),
    [],
  );
  return (
    <div
      ref={element}
      class="confetti"
      aria-hidden="true"
      style={{ "--width": `${width}px`, "--height": `${height}px` }}
    >
      {width > 0 && pieces}
    </div>
  );
}
