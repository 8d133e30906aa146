import { Bot } from "./support/bot.js";
import { codeOf, expect, NETWORK_ERRORS, test } from "./support/fixtures.js";
import { handOver } from "./support/host.js";
import { solution } from "./support/solution.js";

test.use({ expectedErrors: NETWORK_ERRORS });

const scores = ({ page }) => page.getByRole("table", { name: "Score" }).locator("tbody tr");
const topDialog = ({ page }) => page.getByRole("dialog").last();

test("a loser who leaves is told what stays, and stays in the results, the score and the host's menu", async ({
  server,
  person,
}) => {
  const [ana, bo] = [await person(), await person()];
  await bo.join(await ana.createRoom(server.url, "Ana"), "Bo");
  await ana.press("Start race");
  await bo.play(solution(3).slice(0, 2));
  await ana.play(solution(3));
  await bo.press("Menu", "Leave room");
  await expect(topDialog(bo)).toContainText(
    "You give up the race that you are in. The results and points that you have stay in the room.",
  );
  await bo.press("Leave");
  await expect(ana.results).toHaveText([/^1Ana/, /^–Bo gave up/]);
  await expect(scores(ana)).toHaveText(["Ana you · host12", "Bo left00"]);

  await ana.press("Host", "Bo left", "Rename");
  await ana.page.getByLabel("New name").fill("Bodil");
  await ana.press("Save");
  await expect(ana.page.getByRole("dialog")).toHaveCount(1);
  await ana.press("Close");
  await expect(ana.results.last()).toContainText("Bodil");
});

test("the host is told that removing the winner voids the result and takes the name", async ({ server, person }) => {
  const ana = await person();
  const cheat = await Bot.join(server, codeOf(await ana.createRoom(server.url, "Ana")), "Cheat");
  await ana.press("Start race");
  await ana.play(solution(3).slice(0, 1));
  await cheat.play(solution(3));
  await ana.play(solution(3).slice(1));
  await expect(ana.results).toHaveText([/^1Cheat/, /^2Ana/]);
  await ana.press("Host", "Cheat", "Remove");
  await expect(topDialog(ana)).toContainText("Their result in race 1 becomes void, and their name goes from it.");
  await ana.press("Remove");
  await expect(ana.results).toHaveText([/^1Ana/, /^–Removed player voided/]);
  await expect(ana.page.getByRole("main")).not.toContainText("Cheat");
});

test("the owner takes the role back after handing over, and after leaving a room that is then locked", async ({
  server,
  person,
}) => {
  const [ana, bo] = [await person(), await person()];
  await bo.join(await ana.createRoom(server.url, "Ana"), "Bo");
  await handOver(ana, "Bo");
  await bo.press("Ana");
  await expect(topDialog(bo).getByRole("button")).toHaveText(["", "Make host"]);
  await bo.press("Close");
  await ana.press("Menu", "Be the host again", "Close");
  await expect(bo.players).toHaveText(["Ana host", "Bo you"]);

  await handOver(ana, "Bo");
  await ana.press("Menu", "Leave room", "Leave");
  await bo.press("Host");
  await bo.page.getByLabel("Lock the room").click();
  await expect(bo.page.getByLabel("Lock the room")).toBeChecked();
  await bo.press("Close");
  await ana.page.reload();
  await ana.sees("You own this room");
  await ana.enterAs("Ana");
  await ana.press("Menu", "Be the host again", "Close");
  await expect(bo.players).toHaveText(["Bo you", "Ana host"]);
});

test("the owner of a room that hands out names comes back too, and can do so without racing", async ({
  server,
  person,
}) => {
  const ana = await person();
  await ana.createRoom(server.url, "Ana");
  await ana.press("Host");
  await ana.page.getByLabel("Hand out names").click();
  await ana.press("Close", "Menu", "Leave room", "Leave", "Join");
  await expect(ana.players).toHaveCount(1);
  await ana.press("Menu", "Leave room", "Leave", "Enter without racing", "Menu");
  await expect(ana.button("Race too")).toBeVisible();
});

test("a stand-in is offered only what a stand-in may do", async ({ server, person }) => {
  // The server waits 30 s for the host.
  const [ana, bo] = [await person(), await person()];
  const link = await ana.createRoom(server.url, "Ana");
  await bo.join(link, "Bo");
  await ana.press("Start race");
  await ana.play(solution(3));
  await ana.page.close();
  const [mei, idle] = [await Bot.join(server, codeOf(link), "Mei"), await Bot.join(server, codeOf(link), "Idle")];
  await Promise.all([mei.play(solution(3)), bo.play(solution(3))]);
  await expect(bo.button("Host")).toBeVisible({ timeout: 60_000 });
  await bo.press("Host");
  await bo.sees("You stand in until the host is back");
  for (const name of ["Start a new group", "Replace the code"]) await expect(bo.button(name)).toBeHidden();
  await expect(bo.page.getByLabel("Stay host while away")).toBeHidden();
  for (const [name, offered] of Object.entries({ "Ana away": [], Mei: ["Rename"], Idle: ["Rename", "Remove"] })) {
    await bo.press(name);
    await expect(topDialog(bo).getByRole("button")).toHaveText(["", ...offered]);
    await bo.press("Close");
  }
  await bo.press("Idle", "Remove", "Remove");
  await expect.poll(() => idle.error).toBe("removed");
});

test("a seat that was away when the code was replaced still plays, and offers no dead link", async ({
  server,
  person,
}) => {
  const [ana, bo] = [await person(), await person()];
  const leaked = await ana.createRoom(server.url, "Ana");
  await bo.join(leaked, "Bo");
  await bo.page.goto("about:blank");
  await expect(ana.players.last()).toHaveText("Bo away");
  await ana.press("Host", "Replace the code", "Replace code");
  await ana.sees("Code replaced.");
  await bo.page.goto(leaked);
  await bo.press("Continue as Bo");
  await bo.sees("The room’s code was replaced while you were away.");
  await expect(bo.button("Copy watch link")).toBeVisible();
  await expect(bo.button("Copy link")).toBeHidden();
  await bo.page.reload();
  await expect(bo.players).toHaveText(["Ana host", "Bo you"]);
  await expect(bo.page).toHaveURL(leaked);
});
