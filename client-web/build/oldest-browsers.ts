import type { Plugin } from "vite";

/** An iPad that gets no more updates, and the browser inside OBS 30. */
export const OLDEST_BROWSERS = ["safari15", "ios15", "chrome103"];

/** Units, selectors, functions, at-rules and properties that those lack, and that the build cannot rewrite. */
const NEWER_CSS =
  /\d(?:[dsl]v[hwib]|cq\w+|r?lh)\b|:has\(|color-mix\(|@(?:container|layer|property|scope)|^\s*(?:translate|scale|rotate):|subgrid/m;

/** It knows the tempting ones. A browser test checks the rest against MDN's data. */
export const refuseNewerCss = (): Plugin => ({
  name: "refuse-newer-css",
  enforce: "pre",
  transform(source, file) {
    const found = file.endsWith(".css") && NEWER_CSS.exec(source.replace(/^@supports[\s\S]*?^}/gm, ""));
    if (found) this.error(`"${found[0].trim()}" is too new for ${OLDEST_BROWSERS.join(", ")}; put it in @supports`);
  },
});
