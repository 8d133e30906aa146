import { Bot } from "./support/bot.js";
import { codeOf, expect, PHONE, test } from "./support/fixtures.js";
import { openBigScreen } from "./support/host.js";
import { DETOUR, solution } from "./support/solution.js";

test("a race for fewest moves puts moves first, and names the time to beat", async ({ server, person }) => {
  const [ana, viewer] = [await person(), await person()];
  const link = await ana.createRoom(server.url, "Ana");
  const mei = await Bot.join(server, codeOf(link), "Mei");
  await ana.choose("Fewest moves");
  await viewer.page.goto(`${link}/screen`);
  await ana.press("Start race");
  await mei.play(solution(3));
  await ana.sees(/You can still beat .?Mei.?’s 7 moves in \d\.\d\d/);
  await expect(ana.region("Your run")).toHaveText(/^0 moves/);
  await expect(viewer.card("Mei")).toHaveText(/^Mei Leading7 movesPerfect · \d\.\d\d$/);
  await expect(viewer.region("Standings").getByRole("listitem").locator("b")).toHaveText("7 moves");
});

test("a racer who cannot win is given the next target, and their split keeps growing", async ({ server, person }) => {
  const ana = await person();
  const code = codeOf(await ana.createRoom(server.url, "Ana"));
  const [mei, jonas] = [await Bot.join(server, code, "Mei"), await Bot.join(server, code, "Jonas")];
  await ana.press("Start race");
  await Promise.all([mei.play(solution(3)), jonas.play([...DETOUR, ...solution(3)], 1000)]);
  await ana.play(solution(3).slice(0, 1));
  await ana.sees(/Next to beat: .?Jonas.?’s \d/);
  await expect(ana.region("Your run")).toContainText(/\+\d*[2-9]\.\d against Mei/);
});

test("the big screen shows a lock, and the score from the second race on", async ({ server, person }) => {
  const teacher = await person();
  const bots = await Bot.crowd(server, codeOf(await teacher.createRoom(server.url)), 2);
  const screen = await openBigScreen(teacher);
  await expect(screen.region("How to join")).toBeVisible();
  await teacher.press("Host");
  await teacher.page.getByLabel("Lock the room").click();
  await screen.sees("Locked");
  await expect(screen.region("How to join")).toBeHidden();
  await teacher.press("Close");
  for (const start of ["Start race", "Race again"]) {
    await teacher.press(start);
    await Promise.all(bots.map((bot, index) => bot.play(solution(3), 40 + 300 * index)));
  }
  await screen.sees(/Overall: .?Pupil 1.? \(4 points\), .?Pupil 2.? \(2\)/);

  const analysed = teacher.page.getByLabel("Analysis of").getByRole("option");
  await expect(analysed).toHaveText(["Pupil 1", "Pupil 2"]);
  bots[1].send({ type: "rename", name: "Uma" });
  await screen.sees(/Overall: .*Uma/);
  await teacher.press("Host", "Pupil 1", "Rename");
  await teacher.page.getByLabel("New name").fill("Tom");
  await teacher.press("Save");
  await expect(teacher.page.getByRole("dialog")).toHaveCount(1);
  await teacher.press("Close");
  await expect(analysed).toHaveText(["Tom", "Pupil 2"]);
});

test("a phone shows a small race's boards first, and large", async ({ server, person }) => {
  const code = await server.createRoom();
  const [first] = await Bot.crowd(server, code, 3);
  first.send({ type: "start" });
  await first.play([]);
  const viewer = await person(PHONE);
  await viewer.page.goto(`${server.url}/w/${first.room.watch_code}`);
  await expect(viewer.card("Pupil 3")).toBeInViewport({ ratio: 0.999 });
  const [card, standings] = [
    await viewer.card("Pupil 3").boundingBox(),
    await viewer.region("Standings").boundingBox(),
  ];
  expect(card.width).toBe(standings.width);
  expect(card.y).toBeLessThan(standings.y);
});
