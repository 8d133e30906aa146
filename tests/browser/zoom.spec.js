import { Bot } from "./support/bot.js";
import { codeOf, expect, test } from "./support/fixtures.js";
import { solution } from "./support/solution.js";

// Screens of 1280 × 1024, 1366 × 768 and 1920 × 1080 at 400%, less the browser's own bars.
for (const [width, height] of [
  [320, 230],
  [341, 165],
  [480, 240],
]) {
  test(`at 400% zoom, in ${width} × ${height}, the board has the whole width and can be played`, async ({
    server,
    person,
  }) => {
    const ana = await person({ viewport: { width, height }, deviceScaleFactor: 4 });
    const expectPlayable = async () => {
      await ana.ready();
      await ana.peg(0).scrollIntoViewIfNeeded();
      const board = await ana.page.getByRole("group", { name: "Your board" }).boundingBox();
      expect([board.width > 0.9 * width, board.height >= 110, board.y + board.height <= height]).toEqual([
        true,
        true,
        true,
      ]);
    };
    await ana.page.goto(`${server.url}/practice`);
    await expectPlayable();
    await ana.play(solution(4), "mouse");
    await ana.press("Again");

    const bot = await Bot.join(server, codeOf(await ana.createRoom(server.url, "Ana")), "Bo");
    await ana.press("Start race");
    await expectPlayable();
    await ana.play(solution(3), "mouse");
    await expect.poll(async () => (await ana.region("Boards").boundingBox())?.width).toBeGreaterThan(0.9 * width);
    await bot.play(solution(3));
    await expect(ana.results).toHaveCount(2);
  });
}
