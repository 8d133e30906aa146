// Prints how the page performs. Run `npm run measure` on a quiet machine.
// `SLOWDOWN=1` leaves the CPU as it is, and `RIVAL_MOVES=5` sets the rivals' moves a second.

import { setTimeout as sleep } from "node:timers/promises";
import { chromium, expect } from "@playwright/test";
import { Bot } from "../support/bot.js";
import { launchOptions } from "../support/launch.js";
import { Person } from "../support/person.js";
import { Server } from "../support/server.js";
import { solution } from "../support/solution.js";
import { recordFrames, report } from "./frames.js";

const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);
const SAMPLE_MS = 8000;
const RIVAL_MOVES_A_SECOND = Number(process.env.RIVAL_MOVES ?? 2);
const RIVAL_PACE_MS = 1000 / RIVAL_MOVES_A_SECOND;
const TAP_EVERY_MS = 250;
const DESKTOP = { width: 1366, height: 768 };
const PHONE = { width: 390, height: 740 };
const MOVES = solution(7);

const server = await Server.start(["--no-address-limits"]);
const browser = await chromium.launch(launchOptions);
const visitor = async (viewport) => new Person(await browser.newPage({ viewport }));

async function kibLoaded(page) {
  const entries = await page.evaluate(() => performance.getEntries().map((entry) => entry.toJSON()));
  return (entries.reduce((bytes, { encodedBodySize = 0 }) => bytes + encodedBodySize, 0) / 1024).toFixed(1);
}

async function firstLoad() {
  const { page } = await visitor(DESKTOP);
  await page.goto(server.url, { waitUntil: "networkidle" });
  console.log(`First load: ${await kibLoaded(page)} KiB`);
  await page.close();
}

/** Records `person` while `act` runs, with the CPU slowed. */
async function sample(title, { page }, act) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.evaluate(recordFrames);
  await act(performance.now() + SAMPLE_MS);
  console.log(`${title}: ${report(await page.evaluate(() => window.recording))}`);
  await page.close();
}

async function amid(rivals, open, watch) {
  const code = await server.createRoom({ disks: 7 });
  const bots = await Bot.crowd(server, code, rivals);
  const person = await open(`${server.url}/r/${code}`);
  bots[0].send({ type: "start" });
  await bots[0].play([]);
  const moves = MOVES.slice(0, (1500 + SAMPLE_MS) / RIVAL_PACE_MS);
  const playing = bots.map((bot, i) => sleep((i * RIVAL_PACE_MS) / rivals).then(() => bot.play(moves, RIVAL_PACE_MS)));
  await sleep(1000);
  await Promise.all([watch(person), ...playing]);
  for (const bot of bots) bot.disconnect();
}

async function tapOut({ page }, spots, until) {
  for (const peg of MOVES.flat()) {
    if (performance.now() > until) break;
    await Promise.all([page.mouse.click(spots[peg].x, spots[peg].y), sleep(TAP_EVERY_MS)]);
  }
}

async function taps(title, rivals, viewport) {
  const person = await visitor(viewport);
  const join = (link) => person.join(link, "Ana").then(() => person);
  await amid(rivals, join, async () => {
    const spots = await Promise.all([0, 1, 2].map((peg) => person.centreOf(peg)));
    await sample(title, person, (until) => tapOut(person, spots, until));
  });
}

/** What the browser and its slowdown cost by themselves: a page on which a tap only changes a class. */
async function emptyPage() {
  const person = await visitor(DESKTOP);
  await person.page.setContent(`<style>.lifted { color: red }</style>
    <div class="play-board"><p onpointerdown="this.classList.toggle('lifted')">Disk</p></div>`);
  await sample("Taps on an empty page", person, (until) => tapOut(person, Array(3).fill({ x: 20, y: 16 }), until));
}

async function bigScreen() {
  const screen = await visitor(DESKTOP);
  const open = (link) => screen.page.goto(`${link}/screen`);
  await amid(40, open, () => sample("Big screen, 40 players", screen, () => sleep(SAMPLE_MS)));
}

async function replay() {
  const bots = await Bot.crowd(server, await server.createRoom({ disks: 7 }), 40);
  bots[0].send({ type: "start" });
  await Promise.all(bots.map((bot, i) => bot.play(MOVES, 30 + i)));
  await expect.poll(() => bots[0].room.phase).toBe("results");
  const viewer = await visitor(DESKTOP);
  const { page } = viewer;
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${server.url}/races/${bots[0].room.race_id}`);
  const shownAt = await page.waitForFunction(() => document.querySelector(".wall .racer") && performance.now());
  const opened = `${Math.round(await shownAt.jsonValue())} ms at full speed, ${await kibLoaded(page)} KiB with the page`;
  console.log(`Replay of 40 players on 7 disks, opening: ${opened}`);
  await sample("Replay, scrubbed end to end every 4 s", viewer, () =>
    page.getByRole("slider").evaluate(async (slider, ms) => {
      for (const began = performance.now(); performance.now() < began + ms; await new Promise(requestAnimationFrame)) {
        slider.value = (slider.max * ((performance.now() - began) % 4000)) / 4000;
        slider.dispatchEvent(new Event("input"));
      }
    }, SAMPLE_MS),
  );
}

try {
  console.log(
    `Chromium ${browser.version()}, CPU slowed ${SLOWDOWN} times, rivals at ${RIVAL_MOVES_A_SECOND} moves a second`,
  );
  await firstLoad();
  await emptyPage();
  await taps("Taps beside 1 rival, desktop", 1, DESKTOP);
  await taps("Taps beside 99 rivals, desktop", 99, DESKTOP);
  await taps("Taps beside 99 rivals, phone", 99, PHONE);
  await bigScreen();
  await replay();
} finally {
  await Promise.all([browser.close(), server.dispose()]);
}
