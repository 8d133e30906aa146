import { setTimeout as sleep } from "node:timers/promises";
import { recordSent, withClocks } from "./support/device.js";
import { codeOf, expect, NETWORK_ERRORS, test } from "./support/fixtures.js";
import { solution } from "./support/solution.js";

test.use({ expectedErrors: NETWORK_ERRORS });

const boardOf = async (server, link) => (await server.api(`rooms/${codeOf(link)}`)).boards[0];

async function resultOf(server, link) {
  const read = async () => (await boardOf(server, link)).result;
  await expect.poll(read).toBeDefined();
  return read();
}

test("a date that is wrong, and jumps during the race, changes nothing", async ({ server, person }) => {
  const ana = await person();
  await ana.page.addInitScript(() => {
    const RealDate = Date;
    window.skewMs = -3e11;
    window.Date = class extends RealDate {
      constructor(...parts) {
        super(...(parts.length > 0 ? parts : [Date.now()]));
      }
      static now = () => RealDate.now() + window.skewMs;
    };
  });
  const link = await ana.createRoom(server.url, "Ana");
  await ana.press("Start race");
  await expect(ana.page.getByRole("timer", { name: "Countdown" })).toHaveText(/^[123]$/);
  const began = performance.now();
  await ana.play(solution(3).slice(0, 3));
  await ana.page.evaluate("skewMs = 3e11");
  await ana.play(solution(3).slice(3));
  const result = await resultOf(server, link);
  expect(result.time_ms).toBeLessThan(performance.now() - began);
  expect(result.device_ms).toBeUndefined();
});

test("time that a page spends frozen counts, and its seat stays", async ({ server, person }) => {
  const ana = await person();
  const link = await ana.createRoom(server.url, "Ana");
  await ana.press("Start race");
  await ana.play(solution(3).slice(0, 3));
  const devtools = await ana.page.context().newCDPSession(ana.page);
  await devtools.send("Page.setWebLifecycleState", { state: "frozen" });
  await sleep(2000);
  await devtools.send("Page.setWebLifecycleState", { state: "active" });
  await ana.play(solution(3).slice(3));
  expect((await resultOf(server, link)).time_ms).toBeGreaterThan(2000);
});

test("twenty moves typed into a frozen page all count, at the times they were typed", async ({ server, person }) => {
  const ana = await person();
  const sent = recordSent(ana);
  const link = await ana.createRoom(server.url, "Ana", 5);
  await ana.press("Start race");
  const moves = solution(5);
  await ana.play(moves.slice(0, 5));
  await ana.page.evaluate(
    (moves) => {
      const presses = moves.flat().map((peg) => {
        const until = performance.now() + 25;
        while (performance.now() < until);
        return new KeyboardEvent("keydown", { key: `${peg + 1}`, code: `Digit${peg + 1}` });
      });
      for (const press of presses) dispatchEvent(press);
    },
    moves.slice(5, 25),
  );
  await ana.play(moves.slice(25));
  const result = await resultOf(server, link);
  expect(result).toMatchObject({ moves: 31, rating: "perfect" });
  expect(result.marks).toBeUndefined();
  const timeOf = (n) => sent.find((message) => message.n === n).at_ms;
  const gaps = Array.from({ length: 19 }, (_, index) => timeOf(index + 7) - timeOf(index + 6));
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(48);
});

for (const [what, stallMs] of [
  ["link", 900],
  ["link", 3000],
  ["server", 3000],
]) {
  test(`a ${what} that stalls for ${stallMs} ms over the last move costs nothing`, async ({
    server,
    relay,
    person,
  }) => {
    const ana = await person();
    const sent = recordSent(ana);
    const link = await ana.createRoom(relay.url, "Ana");
    await ana.press("Start race");
    await ana.play(solution(3).slice(0, 6));
    await expect.poll(async () => (await boardOf(server, link)).moves).toBe(6);
    const release = what === "link" ? relay.stall() : server.pause();
    await ana.play(solution(3).slice(6));
    await sleep(stallMs);
    release();
    expect((await resultOf(server, link)).time_ms).toBe(sent.find(({ n }) => n === 7).at_ms);
  });
}

test("a player who is thinking is heard twice a second, and only while their clock runs", async ({
  server,
  person,
}) => {
  const ana = await person();
  const sent = recordSent(ana);
  const pings = () => sent.filter(({ type }) => type === "ping");
  await ana.createRoom(server.url, "Ana");
  await ana.press("Start race");
  await ana.ready();
  expect(pings()).toEqual([]);
  await ana.play(solution(3).slice(0, 1));
  for (const _ of ["after a move", "after a reload"]) {
    await expect.poll(() => pings().length).toBeGreaterThan(7);
    const gaps = pings()
      .slice(1)
      .map(({ at }, index) => at - pings()[index].at);
    // The median, since a busy machine can delay any one timer.
    expect(gaps.sort((a, b) => a - b)[3]).toBeLessThan(500);
    await ana.page.reload();
    sent.length = 0;
  }
});

test("a first move made offline starts the clock for good, through two reloads", async ({ server, relay, person }) => {
  const ana = await person();
  const link = await ana.createRoom(relay.url, "Ana");
  await ana.press("Start race");
  await ana.ready();
  relay.drop();
  const before = performance.now();
  await ana.play(solution(3).slice(0, 1));
  const began = performance.now();
  await expect.poll(() => ana.clockSeconds()).toBeGreaterThan(4);
  relay.restore();
  for (const _ of [1, 2]) {
    await ana.page.reload();
    expect(await ana.clockSeconds()).toBeGreaterThan(4);
  }
  await ana.play(solution(3).slice(1, 6));
  const leastMs = performance.now() - began;
  await ana.play(solution(3).slice(6));
  const mostMs = performance.now() - before;
  const { time_ms } = await resultOf(server, link);
  expect(time_ms).toBeGreaterThan(leastMs);
  expect(time_ms).toBeLessThan(mostMs);
});

test("a page that is ended without warning has kept its moves and its clock", async ({ server, relay, person }) => {
  const ana = await person();
  const link = await ana.createRoom(relay.url, "Ana");
  await ana.press("Start race");
  await ana.ready();
  relay.drop();
  await ana.play(solution(3).slice(0, 2));
  await expect.poll(() => ana.clockSeconds()).toBeGreaterThan(3);
  // Copied from a page that is still open, so nothing that it would do on closing has happened.
  const later = await person({ storageState: await ana.page.context().storageState() });
  await ana.page.close();
  relay.restore();
  await later.page.goto(link);
  await later.press("Continue as Ana");
  await later.play(solution(3).slice(2));
  expect((await resultOf(server, link)).time_ms).toBeGreaterThan(3000);
});

for (const [stamp, by] of [
  ["0", "keys"],
  ["0", "mouse"],
  ["Date.now()", "keys"],
  ["performance.now() / 1000 - 60000", "drag"],
]) {
  test(`input by ${by} whose timeStamp is ${stamp} gets its real time`, async ({ server, person }) => {
    const ana = await person();
    await ana.page.addInitScript(`Object.defineProperty(UIEvent.prototype, "timeStamp", { get: () => ${stamp} })`);
    await ana.practise(server.url);
    const before = performance.now();
    await ana.play(solution(3).slice(0, 1), by);
    await sleep(1000);
    await ana.play(solution(3).slice(1), by);
    await ana.sees("New best!");
    expect(await ana.clockSeconds()).toBeGreaterThan(1);
    expect(await ana.clockSeconds()).toBeLessThan((performance.now() - before) / 1000);
  });
}

test("a sleep counts at once, on the screen and in the result", async ({ server, person }) => {
  const ana = await person();
  const device = await withClocks(ana);
  const link = await ana.createRoom(server.url, "Ana");
  await ana.press("Start race");
  await ana.play(solution(3).slice(0, 3));
  const began = performance.now();
  await device.sleep(3000);
  const leastMs = performance.now() - began;
  await expect.poll(() => ana.clockSeconds(), { timeout: 1500 }).toBeGreaterThan(leastMs / 1000);
  await ana.play(solution(3).slice(3));
  expect((await resultOf(server, link)).time_ms).toBeGreaterThan(leastMs);
});

test("a date that is set back never turns the clock back, even over a reload", async ({ server, person }) => {
  const ana = await person();
  const device = await withClocks(ana);
  await ana.practise(server.url);
  await ana.play(solution(3).slice(0, 1));
  await expect.poll(() => ana.clockSeconds()).toBeGreaterThan(2);
  await device.setDate(-60_000);
  await ana.page.reload();
  expect(await ana.clockSeconds()).toBeGreaterThan(2);
  await device.setDate(-120_000);
  await ana.play(solution(3).slice(1));
  expect(await ana.clockSeconds()).toBeGreaterThan(2);
  expect(await ana.clockSeconds()).toBeLessThan(50);
});
