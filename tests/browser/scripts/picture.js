// Plays a real race of four, and writes the README's picture of it. Run `npm run picture`.

import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { Bot } from "../support/bot.js";
import { launchOptions } from "../support/launch.js";
import { Person } from "../support/person.js";
import { Server } from "../support/server.js";
import { solution } from "../support/solution.js";

const moves = solution(5);
const server = await Server.start();
const browser = await chromium.launch(launchOptions);
try {
  const ana = new Person(await browser.newPage({ viewport: { width: 1280, height: 760 }, colorScheme: "dark" }));
  const code = (await ana.createRoom(server.url, "Ana", 5)).split("/").at(-1);
  const rivals = [];
  for (const name of ["Mei", "Tomás", "Priya"]) rivals.push(await Bot.join(server, code, name));
  const [mei, tomas, priya] = rivals;
  await ana.press("Start race");
  await ana.ready();

  const anaPlays = async () => {
    await sleep(7000);
    for (const move of moves.slice(0, 20)) await Promise.all([ana.play([move]), sleep(440)]);
  };
  await Promise.all([
    mei.play(moves, 490),
    tomas.play(moves.slice(0, 25), 620),
    sleep(9000).then(() => priya.play(moves.slice(0, 10), 650)),
    anaPlays(),
  ]);
  await ana.page.keyboard.press(`${moves[20][0] + 1}`);
  await ana.page.mouse.move(0, 0);
  const path = fileURLToPath(new URL("../../../docs/race.png", import.meta.url));
  await ana.page.screenshot({ path, animations: "disabled" });
} finally {
  await Promise.all([browser.close(), server.dispose()]);
}
