import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, expect, test } from "./support/fixtures.js";
import { solution } from "./support/solution.js";

async function resultOf(server, link) {
  const read = async () => (await server.api(`rooms/${codeOf(link)}`)).boards[0].result;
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
  const sent = [];
  ana.page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      const { type, n, at_ms } = JSON.parse(payload);
      if (type === "move") sent[n - 1] = at_ms;
    }),
  );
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
  const gaps = sent.slice(6, 25).map((at, index) => at - sent[index + 5]);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(48);
});

test("after a short stall over the finish, the page shows both times and why", async ({ server, relay, person }) => {
  const ana = await person();
  const link = await ana.createRoom(relay.url, "Ana");
  await ana.press("Start race");
  await ana.play(solution(3).slice(0, 6));
  await expect.poll(async () => (await server.api(`rooms/${codeOf(link)}`)).boards[0].moves).toBe(6);
  await ana.page.keyboard.press("1");
  const release = relay.stall();
  await ana.page.keyboard.press("3");
  // Longer than the server's allowance for jitter, and shorter than the wait after which the page reconnects.
  await sleep(900);
  release();
  await ana.sees(/Your device measured [\d.]+, but [\d.]+ counts/);
});
