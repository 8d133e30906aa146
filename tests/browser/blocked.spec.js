import { expect, NETWORK_ERRORS, test } from "./support/fixtures.js";

test.use({ expectedErrors: NETWORK_ERRORS });

const advice = ({ page }) => page.getByText(/network seems to block.*Try mobile data/);

for (const filter of ["refuse", "hang"]) {
  test(`a filter that makes WebSockets ${filter} is named within 15 s`, async ({ server, relay, person }) => {
    const bo = await person();
    relay.filter = filter;
    await bo.page.goto(`${relay.url}/r/${await server.createRoom()}`);
    await bo.enterAs("Bo");
    await expect(advice(bo)).toBeVisible({ timeout: 15_000 });
    relay.filter = undefined;
    await expect(bo.players).toHaveText(["Bo you · host"]);
    await expect(advice(bo)).toBeHidden();
  });
}

test("a server that is down is not taken for a filter, and a filter met later is", async ({
  server,
  relay,
  person,
}) => {
  const ana = await person();
  await ana.createRoom(relay.url, "Ana");
  await server.kill();
  for (const _ of [1, 2, 3])
    await ana.page.waitForEvent("requestfailed", (request) => request.url().endsWith("/api/server"));
  await expect(ana.page.locator(".offline")).toHaveText("Offline. Reconnecting…");
  relay.filter = "refuse";
  await server.run();
  await expect(advice(ana)).toBeVisible();
});

test("a screen that cannot be fetched says so, and comes with another try", async ({ server, person }) => {
  const bo = await person({ serviceWorkers: "block" });
  await bo.page.route("**/online-screens-*.js", (route) => route.abort());
  await bo.page.goto(`${server.url}/r/${await server.createRoom()}`);
  await bo.enterAs("Bo");
  await bo.sees("The server cannot be reached.");
  await bo.page.unrouteAll();
  await bo.press("Try again");
  await expect(bo.players).toHaveText(["Bo you · host"]);
});
