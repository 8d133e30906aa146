import { Bot } from "./support/bot.js";
import { codeOf, expect, test } from "./support/fixtures.js";
import { solution } from "./support/solution.js";

const SIZES = {
  "small phone": { width: 320, height: 568 },
  "phone on its side": { width: 667, height: 340 },
  tablet: { width: 820, height: 1100 },
  desktop: { width: 1280, height: 720 },
};

const overflow = ({ page }) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const bar = document.querySelector("header");
    return [scrollWidth - innerWidth, scrollHeight - innerHeight, bar.scrollWidth - bar.clientWidth];
  });

test("at every size the board is whole, and stays put as 99 rivals arrive and finish", async ({ server, person }) => {
  const ana = await person();
  const code = codeOf(await ana.createRoom(server.url, "Ana", 10));
  await ana.press("Start race");
  await ana.ready();
  const measure = async () => {
    const boxes = {};
    for (const [name, size] of Object.entries(SIZES)) {
      await ana.page.setViewportSize(size);
      for (const peg of [0, 1, 2]) await expect(ana.peg(peg), name).toBeInViewport({ ratio: 0.999 });
      expect(await overflow(ana), name).toEqual([0, 0, 0]);
      boxes[name] = await ana.page.getByRole("group", { name: "Your board" }).boundingBox();
    }
    return boxes;
  };
  const alone = await measure();

  const [winner] = await Bot.crowd(server, code, 99);
  await winner.play(solution(10), 2);
  await expect(ana.card("Pupil 1")).toContainText("Perfect");
  await ana.play([...solution(10).slice(0, 11), [1, 0]]);
  await expect(ana.page.getByRole("article")).toHaveCount(99);
  expect(await measure()).toEqual(alone);
});

test("a projector shows 40 boards, and then 100, with no scrolling", async ({ server, person }) => {
  const code = await server.createRoom({ disks: 5 });
  const [host] = await Bot.crowd(server, code, 40);
  host.send({ type: "start" });
  const [screen, viewer] = [await person({ viewport: SIZES.desktop }), await person({ viewport: SIZES.desktop })];
  await screen.page.goto(`${server.url}/r/${code}/screen`);
  await viewer.page.goto(`${server.url}/w/${host.room.watch_code}`);
  const showsAll = async (count) => {
    for (const someone of [screen, viewer]) {
      const cards = someone.page.getByRole("article");
      await expect(cards).toHaveCount(count);
      for (const card of [cards.first(), cards.last()]) await expect(card).toBeInViewport({ ratio: 0.999 });
      expect(await overflow(someone)).toEqual([0, 0, 0]);
    }
  };
  await showsAll(40);
  await Bot.crowd(server, code, 60);
  await showsAll(100);
});

test("a small phone shows Create room at once, and a computer rival's whole tag", async ({ server, person }) => {
  const ana = await person({ viewport: SIZES["small phone"] });
  await ana.page.goto(server.url);
  await expect(ana.button("Create room")).toBeInViewport({ ratio: 0.999 });
  await ana.press("Race the computer");
  const tags = ana.region("Rivals").getByText("computer", { exact: true });
  await expect(tags).toHaveCount(3);
  expect(await tags.evaluateAll((all) => all.map((tag) => tag.scrollWidth - tag.clientWidth))).toEqual([0, 0, 0]);
});
