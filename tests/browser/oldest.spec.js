// Safari 15 and Chromium 103, by MDN's data on what they lack.

import { Bot } from "./support/bot.js";
import { codeOf, expect, test } from "./support/fixtures.js";
import { manage } from "./support/host.js";
import { makeOldest, newerCss } from "./support/oldest.js";
import { solution } from "./support/solution.js";

/** Without these, the page only looks or scrolls a little differently. */
const REFINEMENTS = `-webkit-tap-highlight-color -webkit-touch-callout ::backdrop :focus-visible accent-color contain
  cursor:default cursor:pointer forced-color-adjust overscroll-behavior scrollbar-width text-size-adjust text-wrap
  user-select:all`.split(/\s+/);
/** Safari 15 lacks these in a flex box only, where the page says `flex-start` and `flex-end`. */
const IN_GRIDS = ["align-content:end", "align-content:start", "justify-content:start", "place-items:start"];

test("a race, its dialogs, the overlay, the replay and the lesson need no newer script", async ({ server, person }) => {
  const [ana, obs] = [await person(), await person()];
  await Promise.all([ana, obs].map(makeOldest));
  const link = await ana.createRoom(server.url, "Ana");
  const missing = () => [[].toSorted, [].at, AbortSignal.timeout, window.HTMLDialogElement, window.structuredClone];
  expect(await ana.page.evaluate(missing)).toEqual(Array(5).fill(undefined));

  const bots = await Bot.crowd(server, codeOf(link), 13);
  await obs.page.goto(`${link}/overlay`);
  await manage(ana, "Pupil 13", "Remove", "Remove");
  await ana.press("Start race");
  await Promise.all([ana.play(solution(3)), ...bots.slice(0, 12).map((bot) => bot.play(solution(3), 300))]);
  await expect(ana.results).toHaveCount(13);
  await expect(obs.card("Pupil 1")).toBeVisible();

  await ana.page.goto(`${server.url}/races/${bots[0].room.race_id}`);
  await expect(ana.page.getByRole("slider")).toBeVisible();
  await ana.page.goto(`${server.url}/practice`);
  await ana.play(solution(4));
  await ana.sees("Perfect");
  await ana.page.goto(`${server.url}/learn`);
  await expect(ana.page.getByRole("table")).toBeVisible();
});

test("the styles use nothing newer, except to refine", async ({ server }) => {
  const fetchText = async (path) => (await fetch(`${server.url}/${path}`)).text();
  const sheets = (await fetchText("service-worker.js")).match(/assets\/[^"]+\.css/g);
  const styles = (await Promise.all(sheets.map(fetchText))).join("");
  expect([...newerCss(styles)].filter((name) => ![...REFINEMENTS, ...IN_GRIDS].includes(name))).toEqual([]);
  const planted = "a:has(b){translate:1px;overflow:clip;color:color-mix(in srgb,red,red)}@media not (min-width:1px){}";
  expect([...newerCss(planted)]).toEqual(["translate", "overflow:clip", ":has", "color-mix(", "@media not ("]);
});

for (const [lack, age] of [
  [
    "read the script",
    ({ page }) =>
      page.route("**/assets/index-*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" })),
  ],
  ["lay a board out", ({ page }) => page.addInitScript(() => (CSS.supports = () => false))],
]) {
  test(`a browser too old to ${lack} is told what it needs`, async ({ server, person }) => {
    const ana = await person();
    await age(ana);
    await ana.page.goto(server.url);
    await ana.sees(/It needs JavaScript, and Safari 15, Chrome 103/);
  });
}
