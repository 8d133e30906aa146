import { Bot } from "./support/bot.js";
import { expect, test } from "./support/fixtures.js";
import { solution } from "./support/solution.js";

test("every kind of link works with the punctuation that a chat app leaves on it", async ({ server, person }) => {
  const [first, second] = await Bot.crowd(server, await server.createRoom(), 2);
  first.send({ type: "start" });
  await Promise.all([first.play(solution(3)), second.play(solution(3), 150)]);
  await expect.poll(() => first.room.phase).toBe("results");
  const { code, watch_code, race_id } = first.room;
  const links = {
    [`r/${code}`]: /Join the race/,
    [`r/${code}/screen`]: /Scan, or go to/,
    [`w/${watch_code}`]: /Pupil 1 wins/,
    [`w/${watch_code}/overlay`]: /^Pupil 1 wins/,
    [`races/${race_id}`]: /Pupil 1 wins/,
    [`races/${race_id}/challenge/${second.id}`]: /The run to beat/,
    practice: /fewest 15/,
    learn: /Learn the Tower of Hanoi/,
  };
  const bo = await person();
  for (const mark of [".", ")"]) {
    for (const [path, words] of Object.entries(links)) {
      await bo.page.goto(`${server.url}/${path}${mark}`);
      await expect(bo.page.getByRole("main"), path).toContainText(words);
    }
    await bo.page.goto(`${server.url}/races/${race_id}?run=${second.id}${mark}`);
    await expect(bo.region("Selected board")).toContainText("Pupil 2");
    await bo.page.goto(`${server.url}/races/${race_id}?run=${second.id}&move=3${mark}`);
    await expect(bo.region("Selected board")).toContainText(/Pupil 2.*2 moves · 5 to go/);
  }
});
