import { spawn, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, NETWORK_ERRORS, PHONE, test } from "./support/fixtures.js";
import { solution } from "./support/solution.js";

const PYTHON = process.env.PYTHON ?? "python3";
const BOT = fileURLToPath(new URL("../../docs/examples/bot.py", import.meta.url));

const bots = [];
const startBot = (link) => bots.push(spawn(PYTHON, [BOT, link], { stdio: "ignore" }));

test.use({ expectedErrors: NETWORK_ERRORS });
test.afterEach(() => {
  for (const bot of bots) bot.kill();
});

test("three browsers and the example bot play a race, a rematch and a SIGKILL", async ({ server, person }) => {
  const { stderr } = spawnSync(PYTHON, ["-c", "import websockets"], { encoding: "utf8" });
  test.skip(/No module named/.test(stderr), `${PYTHON} has no websockets module. Install it, or set PYTHON.`);
  const people = [await person(), await person(), await person(PHONE)];
  const [ana, bo, cy] = people;
  const link = await ana.createRoom(server.url, "Ana");
  await bo.join(link, "Bo");
  await cy.join(link, "Cy");
  startBot(link);
  await expect(ana.players).toHaveText([/^Ana/, "Bo", "Cy", "Bot"]);
  const playAll = (moves) => Promise.all([ana.play(moves, "mouse"), bo.play(moves), cy.play(moves, "touch")]);
  const allSee = async (count, row) => {
    for (const someone of people) await expect(someone.results).toHaveText(Array(count).fill(row));
  };

  await ana.press("Start race");
  await playAll(solution(3));
  await allSee(4, /^[1-4].*7Perfect$/);

  await ana.press("One more disk");
  await playAll(solution(4).slice(0, 5));
  await expect(ana.card("Bot")).toContainText("Perfect");
  const botTime = await ana.card("Bot").locator(".time").textContent();
  await server.kill();
  await bo.sees("Offline");
  await playAll(solution(4).slice(5, 10));
  await server.run();
  await playAll(solution(4).slice(10));
  await allSee(4, /^[1-4].*15Perfect$/);
  await expect(ana.results.filter({ hasText: "Bot" })).toContainText(botTime);

  // The example does not reconnect, so it joins anew.
  startBot(link);
  await expect(ana.page.getByRole("table", { name: "Score" })).toContainText("Bot 2");
  await ana.press("Race again");
  await playAll(solution(4));
  await allSee(4, /^[1-4].*15Perfect$/);
});
