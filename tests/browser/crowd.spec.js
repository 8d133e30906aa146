import { Bot } from "./support/bot.js";
import { codeOf, expect, test } from "./support/fixtures.js";
import { solution } from "./support/solution.js";

const SMALLEST_DISK = "#ffd166";
const PEG = { dark: "#3b4665", light: "#c2bcab" };

/** The pegs at which a card's canvas has this colour. */
const pegsWith = (card, colour) =>
  card.locator("canvas").evaluate((canvas, colour) => {
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const wanted = Number.parseInt(`${colour.slice(1)}ff`, 16);
    const pixels = new DataView(data.buffer);
    const pegs = new Set();
    for (let at = 0; at < data.length; at += 4) {
      if (pixels.getUint32(at) === wanted) pegs.add(Math.floor((3 * ((at / 4) % width)) / width));
    }
    return [...pegs].sort();
  }, colour);

test("a crowd's boards follow their moves, the theme and the screen's density", async ({ server, person }) => {
  const code = await server.createRoom();
  const [first] = await Bot.crowd(server, code, 20);
  first.send({ type: "start" });
  const screen = await person({ viewport: { width: 1280, height: 800 }, deviceScaleFactor: 2 });
  await screen.page.goto(`${server.url}/r/${code}/screen`);
  const card = screen.card("Pupil 1");
  await expect.poll(() => pegsWith(card, SMALLEST_DISK)).toEqual([0]);
  await first.play(solution(3).slice(0, 1));
  await expect.poll(() => pegsWith(card, SMALLEST_DISK)).toEqual([2]);
  await expect(card.getByRole("img")).toHaveAccessibleName("1 move · 6 to go");
  for (const colorScheme of ["dark", "light"]) {
    await screen.page.emulateMedia({ colorScheme });
    await expect.poll(() => pegsWith(card, PEG[colorScheme])).toEqual([0, 1, 2]);
  }
  expect(await card.locator("canvas").evaluate((it) => it.width / it.getBoundingClientRect().width)).toBe(2);
});

test("a rival who moved while scrolled away is up to date when scrolled to", async ({ server, person }) => {
  const ana = await person();
  const rivals = await Bot.crowd(server, codeOf(await ana.createRoom(server.url, "Ana")), 60);
  await ana.press("Start race");
  await rivals.at(-1).play(solution(3).slice(0, 3));
  const card = ana.card("Pupil 60");
  await expect(card).toHaveText("Pupil 60");
  await card.scrollIntoViewIfNeeded();
  await expect(card.getByRole("img")).toHaveAccessibleName("3 moves · 4 to go");
  await expect.poll(() => pegsWith(card, SMALLEST_DISK)).toEqual([1]);
});
