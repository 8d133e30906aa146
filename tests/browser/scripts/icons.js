// Draws the home screen's icons from the page's own. Run `npm run icons`.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/launch.js";

const inClient = (path) => fileURLToPath(new URL(`../../../client-web/${path}`, import.meta.url));
const icon = await readFile(inClient("src/ui/icon.svg"), "utf8");
const browser = await chromium.launch(launchOptions);
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // The margin keeps the tower whole where a launcher cuts the icon to a circle.
  await page.setContent(`<body style="margin:21%;background:#10141f">${icon}`);
  await page.screenshot({ path: inClient(`public/icon-${size}.png`) });
}
await browser.close();
