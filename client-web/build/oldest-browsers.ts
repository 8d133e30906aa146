import type { Plugin } from "vite";

/** An iPad that gets no more updates, and the browser inside OBS 30. */
export const OLDEST_BROWSERS = ["safari15", "ios15", "chrome103"];

/** Units, selectors, functions, at-rules and properties that those lack, and that the build cannot rewrite. */
const NEWER_CSS =
  /\d(?:[dsl]v[hwib]|cq\w+|r?lh)\b|:has\(|color-mix\(|@(?:container|layer|property|scope)|^\s*(?:translate|scale|rotate):|subgrid/m;

/** Vite would write `(width < 720px)` as `not (min-width: 720px)`, which those cannot read either. */
const STRICT_RANGE = /\((width|height) ([<>]) ([\d.]+)(\w+)\)/g;

/** Chromium takes widths within a sixty-fourth of a pixel as equal. */
const SLIVER = 0.05;

const asBound = (_: string, side: string, sign: string, size: string, unit: string) =>
  sign === "<" ? `(max-${side}: ${Number(size) - SLIVER}${unit})` : `(min-${side}: ${Number(size) + SLIVER}${unit})`;

/** It refuses the newer CSS that is most tempting. A browser test checks the rest against MDN's data. */
export const oldestCss = (): Plugin => ({
  name: "oldest-css",
  enforce: "pre",
  transform(source, file) {
    if (!file.endsWith(".css")) return;
    const found = NEWER_CSS.exec(source.replace(/^@supports[\s\S]*?^}/gm, ""));
    if (found) this.error(`"${found[0].trim()}" is too new for ${OLDEST_BROWSERS.join(", ")}; put it in @supports`);
    return source.replace(STRICT_RANGE, asBound);
  },
});
