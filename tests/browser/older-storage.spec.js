// What the first release left in a browser.

import { expect, test } from "./support/fixtures.js";
import { solution } from "./support/solution.js";
import { leaveBehind, steps } from "./support/storage.js";

const ghost = { start: [[3, 2, 1], [], []], moves: steps(solution(3)) };

test("bests, their ghosts, keys, the name and a tab's history still work", async ({ server, person }) => {
  const ana = await person();
  await ana.page.goto(`${server.url}/practice`);
  const values = {
    practice: { disks: 3, layout: "classic" },
    bests: { "3 classic": { timeMs: 6000, recentMs: [6000, 8000], ghost } },
    "move-keys": ["Q", "W", "D", "J", "K", "L"],
    name: "Ana",
    "has-solved": true,
  };
  await leaveBehind(ana, values, { solo: { code: "22222222", token: "a".repeat(40) }, guided: false });
  await expect(ana.page.getByRole("definition")).toHaveText(["6.00", "7.00"]);
  await leaveBehind(ana, values, { ghost });
  await ana.sees("The run to beat: 6.00.");
  await ana.page.keyboard.press("w");
  await ana.play(solution(3).slice(1));
  await ana.press("Replay and analysis");
  await expect(ana.page.getByLabel("Your name")).toHaveValue("Ana");
});

test("a seat still sends the moves that were saved with it", async ({ server, person }) => {
  const token = "a".repeat(40);
  const { code, watch_code } = await server.api("rooms", { disks: 3, token });
  const ana = await person();
  await ana.page.goto(`${server.url}/r/${code}`);
  await leaveBehind(ana, {}, { code, join: { role: "player", name: "Ana", token } });
  await ana.press("Start race");
  await ana.ready();
  await ana.page.goto(server.url);
  const run = { you: (await server.api(`rooms/${code}`)).host, race: 1, steps: steps(solution(3).slice(0, 2)) };
  await leaveBehind(ana, { seats: [{ token, code, watchCode: watch_code, name: "Ana", run }] });
  await ana.page.getByRole("link", { name: "Last room" }).click();
  await ana.press("Continue as Ana");
  await ana.play(solution(3).slice(2));
  await expect(ana.results).toHaveText([/Ana.*7Perfect/]);
});
