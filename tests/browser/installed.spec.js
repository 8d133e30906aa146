// The page as an app: installing it, opening it with no network, and getting a new release to it.

import { Bot } from "./support/bot.js";
import { codeOf, expect, NETWORK_ERRORS, test } from "./support/fixtures.js";
import { solution } from "./support/solution.js";

test.use({ expectedErrors: NETWORK_ERRORS });

async function install({ page }, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** From here on, the page that passes the relay is of another release, and the server says so. */
function release(relay) {
  const build = /(name="build" content="|"build":")./g;
  relay.fromServer = (chunk) => Buffer.from(chunk.toString("latin1").replace(build, "$1~"), "latin1");
}

const isNew = ({ page }) => page.locator('meta[name="build"][content^="~"]');

/** As when the app is opened again the next day. */
async function comeBackLater({ page }) {
  await page.evaluate(() => {
    const tomorrow = Date.now.bind(Date);
    Date.now = () => tomorrow() + 86_400_000;
  });
  const asked = page.waitForResponse("**/api/server");
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await (await asked).finished();
}

test("the browser offers to install the page", async ({ server, person }) => {
  const ana = await person();
  await install(ana, server.url);
  const devtools = await ana.page.context().newCDPSession(ana.page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's browser is always private.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const { manifest } = await devtools.send("Page.getAppManifest");
  expect([manifest.startUrl, manifest.display]).toEqual([`${server.url}/`, "kStandalone"]);
  for (const { url } of manifest.icons) expect((await fetch(url)).headers.get("content-type")).toBe("image/png");
});

for (const path of ["", "/hanoi"]) {
  test.describe(() => {
    test.use({ serverFlags: ["--public-url", `https://example.com${path}/`] });

    test(`after one visit to ${path}/, practice and the lesson open with no server`, async ({ server, person }) => {
      const ana = await person();
      await install(ana, `${server.url}${path}/`);
      await server.kill();
      await ana.page.goto(`${server.url}${path}/learn`);
      await expect(ana.page.getByRole("table")).toContainText("Excellent");
      await ana.page.goto(`${server.url}${path}/practice`);
      await ana.play(solution(4));
      await ana.sees("New best!");
      await ana.page.goto(`${server.url}${path}/r/22222222`);
      await ana.sees("cannot be reached");
    });
  });
}

test("nothing of a room is kept for use with no network", async ({ server, person }) => {
  const ana = await person();
  await install(ana, server.url);
  const link = await ana.createRoom(server.url, "Ana");
  await ana.page.reload();
  const kept = await ana.page.evaluate(async () =>
    (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url),
  );
  expect(kept.filter((url) => !url.includes("/assets/") || url.includes(codeOf(link)))).toEqual([`${server.url}/`]);
});

test("a new release reaches an open page, but waits for the end of a practice run", async ({ relay, person }) => {
  const ana = await person();
  await install(ana, `${relay.url}/practice`);
  const moves = solution(4);
  await ana.play(moves.slice(0, 5));
  release(relay);
  await comeBackLater(ana);
  await ana.play(moves.slice(5));
  await ana.sees("New best!");
  await expect(isNew(ana)).toHaveCount(0);
  await ana.press("Again");
  await expect(isNew(ana)).toHaveCount(1);
});

test("in a room, it waits for the end of the player's run", async ({ server, relay, person }) => {
  const ana = await person();
  await install(ana, relay.url);
  const bot = await Bot.join(server, codeOf(await ana.createRoom(relay.url, "Ana")), "Bo");
  await ana.press("Start race");
  const moves = solution(3);
  await ana.play(moves.slice(0, 2));
  release(relay);
  relay.drop();
  await ana.sees("Offline");
  relay.restore();
  await expect(ana.page.getByText("Offline")).toHaveCount(0);
  await ana.play(moves.slice(2, 6));
  await expect(isNew(ana)).toHaveCount(0);
  await ana.play(moves.slice(6));
  await expect(isNew(ana)).toHaveCount(1);
  await bot.play(moves);
  await expect(ana.results).toHaveCount(2);
});
