// Storage that holds JSON of some other shape.

import { codeOf, expect, test } from "./support/fixtures.js";
import { solution } from "./support/solution.js";
import { leaveBehind, steps } from "./support/storage.js";

const NAMES = ["name", "muted", "streaming", "has-solved", "move-keys", "practice", "bests", "seats", "runs"];
const TAB_FIELDS = ["code", "join", "startAtOnce", "reloadedFor", "entry", "entryValue", "guided", "ghost"];
const ODDITIES = [7, "a b", [null], [[1]], { a: null }, { "4 classic": {}, disks: 99, layout: "classic", start: 1 }];

const each = (keys, value) => Object.fromEntries(keys.map((key) => [key, value]));

test("whatever is stored under each name, and in the tab's history, the page works", async ({ server, person }) => {
  const ana = await person();
  const code = await server.createRoom();
  for (const odd of ODDITIES) {
    for (const state of [odd, each(TAB_FIELDS, odd)]) {
      await ana.page.goto(`${server.url}/practice`);
      await leaveBehind(ana, each(NAMES, odd), state);
      await expect(ana.region("Your run")).toContainText("0 moves · fewest 15");
    }
    await ana.page.keyboard.press("a");
    await expect(ana.peg(1)).toHaveAccessibleName("Middle peg: from the top, 1");
    await expect(ana.page.getByRole("definition")).toHaveText(["–", "–"]);
    await ana.page.goto(server.url);
    await expect(ana.page.getByLabel("I’m streaming")).not.toBeChecked();
    await expect(ana.page.getByRole("link", { name: "Last room" })).toBeHidden();
    await ana.page.goto(`${server.url}/r/${code}`);
    await leaveBehind(ana, each(NAMES, odd), each(TAB_FIELDS, odd));
    await ana.enterAs("Ana");
    await expect(ana.button("Menu")).toBeVisible();
  }
});

test("a bad best, ghost, seat or run does not lose the good ones", async ({ server, person }) => {
  const ana = await person();
  const code = codeOf(await ana.createRoom(server.url, "Ana"));
  await ana.press("Start race");
  await ana.play(solution(3).slice(0, 2));
  await expect.poll(async () => (await server.api(`rooms/${code}`)).boards[0].moves).toBe(2);
  await ana.page.goto(`${server.url}/practice`);
  const [seat] = await ana.page.evaluate(() => JSON.parse(localStorage.getItem("hanoi-race:seats")));
  const run = { you: 1, race: 1, steps: [{ from: 9, to: null }] };
  const ghost = { start: [[1, 2, 3], [], []], moves: steps(solution(3)) };
  await leaveBehind(ana, {
    practice: { disks: 3, layout: "classic" },
    bests: { "3 classic": { timeMs: 6000, recentMs: [6000, 8000], ghost }, "4 classic": { timeMs: "fast" } },
    seats: [null, { token: 5 }, { ...seat, run }],
    runs: { [seat.token]: run },
    "has-solved": true,
  });
  await expect(ana.page.getByRole("definition")).toHaveText(["6.00", "7.00"]);
  await expect(ana.button("Race your best")).toBeHidden();
  await ana.choose("4 disks");
  await expect(ana.page.getByRole("definition")).toHaveText(["–", "–"]);
  await ana.page.goto(`${server.url}/room`);
  await ana.press("Continue as Ana");
  await expect(ana.region("Your run")).toContainText("2 moves");
});

test("a practice run that was kept in another shape gives way to a new board", async ({ server, person }) => {
  const ana = await person();
  const settings = { disks: 3, layout: "classic", rank_by: "time" };
  const setup = { settings, start: [[3, 2, 1], [], []] };
  const good = { setup, run: { steps: steps([[0, 2]]) }, notes: {} };
  const cases = [
    [good, "1 move · fewest 7"],
    ...[
      [],
      { ...good, notes: null },
      { ...good, run: { steps: [{}] } },
      { ...good, setup: { settings, start: [[3, 2, 1]] } },
      { ...good, setup: { ...setup, settings: { ...settings, disks: 5 } } },
    ].map((bad) => [bad, "0 moves · fewest 15"]),
  ];
  await ana.page.goto(`${server.url}/practice`);
  for (const [entry, [saved, shown]] of cases.entries()) {
    await ana.page.evaluate(
      ([key, text]) => sessionStorage.setItem(key, text),
      [`hanoi-race:entry:${entry}`, JSON.stringify(saved)],
    );
    await leaveBehind(ana, {}, { entry });
    await expect(ana.region("Your run")).toContainText(shown);
  }
});
