import { setTimeout as sleep } from "node:timers/promises";
import { Bot } from "./support/bot.js";
import { codeOf, expect, NETWORK_ERRORS, PHONE, test } from "./support/fixtures.js";
import { solution } from "./support/solution.js";

test.use({ expectedErrors: NETWORK_ERRORS });

test("a reload at move 40 keeps the seat, the board and the running clock", async ({ server, person }) => {
  const ana = await person();
  await ana.createRoom(server.url, "Ana", 6);
  await ana.press("Start race");
  await ana.play(solution(6).slice(0, 40));
  const [peg, seconds] = [await ana.peg(2).getAttribute("aria-label"), await ana.clockSeconds()];
  await ana.page.reload();
  await expect(ana.peg(2)).toHaveAccessibleName(peg);
  expect(await ana.clockSeconds()).toBeGreaterThanOrEqual(seconds - 0.1);
  await ana.play(solution(6).slice(40));
  await expect(ana.results).toHaveText([/Ana.*63Perfect/]);
});

test("a player finishes during an 8 s outage, and gets their own device's time", async ({ server, relay, person }) => {
  const [ana, bo] = [await person(), await person(PHONE)];
  const code = codeOf(await ana.createRoom(server.url, "Ana"));
  await bo.join(`${relay.url}/r/${code}`, "Bo");
  await ana.press("Start race");
  await bo.play(solution(3).slice(0, 3), "touch");
  await expect(ana.card("Bo")).toContainText("3 moves");

  relay.drop();
  const outage = sleep(8000);
  await bo.sees("Offline. Keep playing");
  await expect(ana.card("Bo")).toContainText("Away");
  await bo.play(solution(3).slice(3), "touch");
  await bo.sees("Sending your moves");
  const onDevice = await bo.clockSeconds();
  await outage;
  relay.restore();

  await expect(ana.card("Bo")).toContainText("Perfect · 7 moves");
  await expect(bo.region("Your result")).toContainText(`${onDevice.toFixed(2)} in 7 moves`);
});

test("moves made offline survive closing the page", async ({ server, relay, person }) => {
  const ana = await person();
  const link = await ana.createRoom(relay.url, "Ana");
  await ana.press("Start race");
  await ana.ready();
  relay.drop();
  await ana.play(solution(3).slice(0, 5));
  await ana.page.goto("about:blank");
  relay.restore();
  await ana.page.goto(link);
  await ana.press("Continue as Ana");
  await expect.poll(async () => (await server.api(`rooms/${codeOf(link)}`)).boards[0].moves).toBe(5);
});

test("moves made offline are sent after the logo is tapped, with no return to the room", async ({
  server,
  relay,
  person,
}) => {
  const ana = await person();
  const code = codeOf(await ana.createRoom(relay.url, "Ana"));
  await ana.press("Start race");
  await ana.ready();
  relay.drop();
  await ana.play(solution(3).slice(0, 5));
  await ana.page.getByRole("link", { name: "Hanoi Race" }).click();
  await ana.sees("Start a room");
  relay.restore();
  const seat = async () => {
    const { boards, players } = await server.api(`rooms/${code}`);
    return [boards[0].moves, players[0].connected];
  };
  await expect.poll(seat).toEqual([5, false]);
  await ana.page.goBack();
  await ana.play(solution(3).slice(5));
  await expect(ana.results).toHaveText([/Ana.*7Perfect/]);
});

test("moves made offline are there on a return to the room that comes before the network", async ({
  relay,
  person,
}) => {
  const ana = await person();
  await ana.createRoom(relay.url, "Ana");
  await ana.press("Start race");
  await ana.ready();
  relay.drop();
  await ana.play(solution(3));
  await ana.page.getByRole("link", { name: "Hanoi Race" }).click();
  await ana.page.goBack();
  await ana.sees("Your moves are kept.");
  relay.restore();
  await expect(ana.results).toHaveText([/Ana.*7Perfect/]);
});

test("moves sent into a dead socket are sent again", async ({ relay, person }) => {
  const ana = await person();
  await ana.createRoom(relay.url, "Ana");
  await ana.press("Start race");
  await ana.play(solution(3).slice(0, 2));
  relay.silence();
  await ana.play(solution(3).slice(2));
  await expect(ana.results).toHaveText([/Ana.*7Perfect/]);
});

test("a phone back from another app probes its socket, and is still host", async ({ server, relay, person }) => {
  const ana = await person(PHONE);
  const pings = [];
  ana.page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => /ping/.test(payload) && pings.push(1)));
  await ana.page.clock.install();
  const code = codeOf(await ana.createRoom(relay.url, "Ana"));
  // With the page's timers stopped, only becoming visible can cause a ping.
  await ana.page.clock.pauseAt(Date.now() + 3000);
  relay.silence();
  pings.length = 0;
  await Bot.join(server, code, "Bo");
  await ana.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect.poll(() => pings.length).toBe(1);
  await ana.page.clock.resume();
  await expect(ana.players).toHaveText(["Ana you · host", "Bo"]);
});

test("a lost welcome makes one seat, not two", async ({ server, relay, person }) => {
  const code = await server.createRoom();
  let lost = 0;
  relay.fromServer = (chunk) => (chunk.includes('"type":"welcome"') && lost++ === 0 ? undefined : chunk);
  const ana = await person();
  await ana.join(`${relay.url}/r/${code}`, "Ana");
  await expect(ana.players).toHaveText(["Ana you · host"]);
  expect(lost).toBe(2);
});

test("browsers carry on through a SIGKILL of the server, with no reload", async ({ server, person }) => {
  const people = [await person(), await person(PHONE), await person()];
  const [ana, bo, viewer] = people;
  const link = await ana.createRoom(server.url, "Ana", 4);
  await bo.join(link, "Bo");
  await viewer.page.goto(await ana.copied("Copy watch link"));
  await expect(viewer.players).toHaveCount(2);
  let loads = 0;
  for (const { page } of people) page.on("load", () => loads++);
  const moves = solution(4);

  await ana.press("Start race");
  await Promise.all([ana.play(moves), bo.play(moves.slice(0, 6), "touch")]);
  await expect(viewer.card("Ana")).toContainText("Perfect");
  const announced = await viewer.card("Ana").locator(".time").textContent();
  await server.kill();
  await bo.sees("Offline");
  await bo.play(moves.slice(6, 11), "touch");
  await server.run();
  await expect(viewer.card("Bo")).toContainText("11 moves · 4 to go");
  await bo.play(moves.slice(11), "touch");

  for (const player of [ana, bo]) {
    await expect(player.results).toHaveText([`1Ana ${announced}15Perfect`, /^2Bo.*15Perfect$/]);
  }
  await expect(viewer.region("Standings")).toContainText("2 of 2 finished");
  expect(loads).toBe(0);
});

test("a page that outlived an upgrade reloads once, after its run, into its seat", async ({
  server,
  relay,
  person,
}) => {
  const ana = await person();
  await ana.createRoom(relay.url, "Ana");
  await ana.press("Start race");
  await ana.play(solution(3).slice(0, 3));
  let loads = 0;
  ana.page.on("load", () => loads++);

  // From here on the server names another build, while the page that it serves stays the same, as behind a stale cache.
  relay.fromServer = (chunk) => Buffer.from(chunk.toString("latin1").replace(/"build":"./, '"build":"~'), "latin1");
  relay.drop();
  relay.restore();
  await ana.play(solution(3).slice(3, 6));
  await expect.poll(async () => (await server.api(`rooms/${codeOf(ana.page.url())}`)).boards[0].moves).toBe(6);
  expect(loads).toBe(0);
  await ana.play(solution(3).slice(6));
  await expect.poll(() => loads).toBe(1);
  await expect(ana.results).toHaveText([/Ana.*7Perfect/]);
  expect(loads).toBe(1);
});

test("the offline banner gives the server's reason for a close, and never an earlier refusal", async ({
  server,
  relay,
  person,
}) => {
  const ana = await person();
  await ana.createRoom(relay.url, "Ana");
  await ana.press("Menu", "Change my name");
  await ana.page.getByLabel("Your name").fill("A".repeat(40));
  await ana.press("Save");
  await expect(ana.page.getByRole("alert")).toContainText("name");
  await ana.press("Close", "Close");
  relay.drop();
  await ana.sees("Offline. Reconnecting…");
  relay.restore();
  await expect(ana.page.getByText("Offline")).toHaveCount(0);
  await server.kill("SIGTERM");
  await ana.sees(/Offline\. The server is restarting/);
});
