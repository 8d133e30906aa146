import { blockStorage } from "./support/device.js";
import { anotherTab, expect, test } from "./support/fixtures.js";
import { solution } from "./support/solution.js";

test("two tabs of one browser race each other, and each keeps its seat on reload", async ({ server, person }) => {
  const ana = await person();
  const link = await ana.createRoom(server.url, "Ana");
  const bo = await anotherTab(ana);
  await bo.page.goto(link);
  for (const choice of ["Continue as Ana", "Join", "Watch"]) await expect(bo.button(choice)).toBeVisible();
  await bo.enterAs("Bo");
  await expect(ana.players).toHaveCount(2);

  await Promise.all([ana.page.reload(), bo.page.reload()]);
  await expect(ana.players).toHaveText(["Ana you · host", "Bo"]);
  await expect(bo.players).toHaveText(["Ana host", "Bo you"]);
  await ana.press("Start race");
  for (const tab of [ana, bo]) await tab.play(solution(3));
  await expect(ana.results).toHaveText([/7Perfect/, /7Perfect/]);
});

test("of two tabs on one seat, the newer plays and the older says so", async ({ server, person }) => {
  const older = await person();
  const link = await older.createRoom(server.url, "Ana");
  await older.press("Start race");
  await older.play(solution(3).slice(0, 3));
  const newer = await anotherTab(older);
  await newer.page.goto(link);
  await newer.press("Continue as Ana");
  await older.sees("Your seat is now open in another tab");
  await newer.play(solution(3).slice(3));
  await expect(newer.results).toHaveText([/Ana.*7Perfect/]);
  await expect(older.button("Continue as Ana")).toBeVisible();
});

test("a browser that was closed and reopened takes its seat back", async ({ server, person }) => {
  const before = await person();
  const link = await before.createRoom(server.url, "Ana");
  const storageState = await before.page.context().storageState();
  await before.page.close();
  const after = await person({ storageState });
  await after.page.goto(link);
  await after.press("Continue as Ana");
  await expect(after.players).toHaveText(["Ana you · host"]);
});

test("with storage blocked, a host still races and survives a reload", async ({ server, person }) => {
  const ana = await person();
  await blockStorage(ana);
  await ana.createRoom(server.url, "Ana");
  await ana.page.reload();
  await ana.press("Start race");
  await ana.play(solution(3));
  await expect(ana.results).toHaveText([/Ana.*7Perfect/]);
});

test("a spectator takes a seat, renames, sits out, comes back and leaves", async ({ server, person }) => {
  const [ana, bo] = [await person(), await person()];
  await bo.page.goto(await ana.createRoom(server.url, "Ana"));
  await bo.press("Watch");
  await ana.sees("1 watching");
  await bo.press("Take a seat");
  await bo.enterAs("Bo");
  await bo.press("Menu", "Change my name");
  await bo.page.getByLabel("Your name").fill("Bodil");
  await bo.press("Save");
  await expect(bo.page.getByRole("dialog")).toHaveCount(1);
  await bo.press("Sit out");
  await expect(ana.players.last()).toHaveText("Bodil sitting out");
  await bo.press("Come back in");
  await expect(ana.players.last()).toHaveText("Bodil");
  await bo.press("Leave room", "Leave");
  await expect(ana.players).toHaveCount(1);
  await bo.sees("You left this room.");
  await expect(bo.button("Continue as Bodil")).toBeHidden();
});
