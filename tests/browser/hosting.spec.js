import { readFile } from "node:fs/promises";
import { Bot } from "./support/bot.js";
import { codeOf, expect, PHONE, test } from "./support/fixtures.js";
import { manage, openBigScreen } from "./support/host.js";
import { solution } from "./support/solution.js";

test("a teacher runs a lesson for 35 pupils from one address", async ({ server, person }) => {
  const [teacher, pupil, latecomer] = [await person(), await person(PHONE), await person(PHONE)];
  const link = await teacher.createRoom(server.url);
  const code = codeOf(link);
  const screen = await openBigScreen(teacher);
  await screen.sees(`${code.slice(0, 4)} ${code.slice(4)}`);
  await pupil.join(link, "李小龍");
  const [rude, ...bots] = [await Bot.join(server, code, "=Rude"), ...(await Bot.crowd(server, code, 33))];
  await expect(screen.players).toHaveCount(35);

  await teacher.press("Start race");
  await Promise.all([pupil.play(solution(3), "touch"), ...bots.map((bot) => bot.play(solution(3)))]);
  await latecomer.join(link, "Zoë");
  await teacher.page.reload();
  await expect(teacher.region("Standings")).toContainText("34 of 36 finished");
  await expect(screen.page.getByRole("article")).toHaveCount(36);
  await manage(teacher, "=Rude", "Remove", "Remove");
  await expect.poll(() => rude.error).toBe("removed");
  await latecomer.play(solution(3), "touch");
  await expect(teacher.results.filter({ hasText: "Perfect" })).toHaveCount(35);

  await teacher.press("One more disk");
  await Promise.all([pupil.play(solution(4), "touch"), ...bots.map((bot) => bot.play(solution(4)))]);
  await expect(teacher.region("Standings")).toContainText("34 of 35 finished");
  await teacher.press("End race now", "End race");
  await expect(teacher.results.last()).toHaveText(/Zoë.*15 to go/);

  await teacher.press("Past races");
  await expect(teacher.page.getByRole("dialog").getByText(/^Race \d: /)).toHaveCount(2);
  const download = teacher.page.waitForEvent("download");
  await teacher.page.getByRole("link", { name: "Download all (CSV)" }).click();
  const rows = (await readFile(await (await download).path(), "utf8")).split("\n");
  for (const name of ["李小龍", "Zoë", "Pupil 33"]) expect(rows.filter((row) => row.includes(name))).toHaveLength(2);
});

test("a streamer's screens, watch link and overlay never carry the play code", async ({ server, person }) => {
  const [streamer, viewer, overlay] = [await person(), await person(), await person()];
  await streamer.page.goto(server.url);
  await streamer.page.getByLabel("I’m streaming").check();
  await streamer.createRoom(server.url, "Ana");
  await streamer.page.reload();
  const code = codeOf(await streamer.copied("Copy link"));
  const watchLink = await streamer.copied("Copy watch link");
  const guest = await Bot.join(server, code, "Guest");
  const screen = await openBigScreen(streamer);

  const received = [];
  for (const { page } of [viewer, overlay]) {
    page.on("response", (response) => received.push(response.text()));
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => received.push(payload)));
  }
  await viewer.page.goto(watchLink);
  await streamer.press("Host");
  await overlay.page.goto(await streamer.copied("Copy overlay address"));
  await streamer.press("Close");

  const showsNoCode = async () => {
    for (const { page } of [streamer, screen, viewer, overlay]) {
      expect(`${page.url()} ${await page.content()}`).not.toMatch(new RegExp(`${code.slice(0, 4)} ?${code.slice(4)}`));
    }
    for (const { page } of [streamer, screen]) await expect(page.getByRole("img", { name: /QR/ })).toHaveCount(0);
  };
  await overlay.sees("2 players waiting");
  await showsNoCode();
  await streamer.press("Start race");
  await guest.play(solution(3));
  await expect(overlay.card("Guest")).toContainText("Perfect");
  await showsNoCode();
  await streamer.play(solution(3));
  await Promise.all([overlay.sees("🔥"), viewer.press("React: fire")]);
  await viewer.press("Menu", "Scores and past races");
  await viewer.sees(/^Race 1: /);
  await showsNoCode();

  const everything = (await Promise.all(received)).join();
  expect(everything).toContain('"type":"progress"');
  expect(everything).not.toContain(code);
  await expect(overlay.page.locator("button, a, input")).toHaveCount(0);
  for (const part of ["html", "body", "main"]) {
    await expect(overlay.page.locator(part)).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  }
});
