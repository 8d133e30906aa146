// A dialog follows its subject, or closes.

import { Bot } from "./support/bot.js";
import { codeOf, expect, test } from "./support/fixtures.js";
import { solution } from "./support/solution.js";

const dialogs = ({ page }) => page.getByRole("dialog");
const titles = ({ page }) => page.locator(".dialog-title h2");

/** A room whose owner is a bot, which can take the host's role back at any time. */
async function lentRoom(server, person) {
  const owner = await Bot.join(server, await server.createRoom(), "Olu");
  const ana = await person();
  await ana.join(`${server.url}/r/${owner.room.code}`, "Ana");
  const bo = await Bot.join(server, owner.room.code, "Bo");
  await expect.poll(() => owner.room.players).toHaveLength(3);
  const lend = () => owner.send({ type: "hand_over", id: owner.room.players[1].id });
  const takeBack = () => owner.send({ type: "hand_over", id: owner.id });
  return { ana, bo, owner, lend, takeBack };
}

test("dialogs about a player follow a new name, and close when the player goes", async ({ server, person }) => {
  const ana = await person();
  const code = codeOf(await ana.createRoom(server.url, "Ana"));
  for (const [buttons, title] of [
    [[], "Bodil"],
    [["Remove"], "Remove Bodil?"],
    [["Make host"], "Make Bodil the host?"],
  ]) {
    const bo = await Bot.join(server, code, "Bo");
    await ana.press("Bo", ...buttons);
    bo.send({ type: "rename", name: "Bodil" });
    await expect(titles(ana)).toHaveText([title]);
    bo.send({ type: "leave" });
    await expect(dialogs(ana)).toHaveCount(0);
  }
  const bo = await Bot.join(server, code, "Bo");
  await ana.press("Bo", "Rename");
  await expect(titles(ana)).toHaveText(["Change name"]);
  bo.send({ type: "leave" });
  await expect(dialogs(ana)).toHaveCount(0);
});

test("giving a seat back follows both players", async ({ server, person }) => {
  const [ana, bo] = [await person(), await person()];
  const link = await ana.createRoom(server.url, "Ana");
  await bo.join(link, "Bo");
  await bo.page.goto(server.url);
  const spare = await Bot.join(server, codeOf(link), "Spare");
  await ana.press("Bo away", "Give seat back", "Spare");
  spare.send({ type: "rename", name: "Tablet" });
  await expect(titles(ana)).toHaveText(["Is Tablet really Bo?"]);
  spare.disconnect();
  await expect(dialogs(ana)).toHaveCount(0);
  await ana.press("Bo away", "Give seat back");
  await expect(titles(ana)).toHaveText(["Give Bo’s seat back"]);
  await bo.page.goBack();
  await expect(dialogs(ana)).toHaveCount(0);
});

test("a host who loses the role is left with no dialog that needs it", async ({ server, person }) => {
  const { ana, lend, takeBack } = await lentRoom(server, person);
  for (const buttons of [
    ["Bo"],
    ["Bo", "Remove"],
    ["Bo", "Make host"],
    ["Bo", "Rename"],
    ["Start a new group"],
    ["Replace the code"],
  ]) {
    lend();
    await ana.sees("You are the host now.");
    await ana.press("Host", ...buttons);
    await expect(dialogs(ana)).toHaveCount(2);
    takeBack();
    await expect(dialogs(ana)).toHaveCount(0);
    await ana.sees(/is the host now/);
  }
});

test("a question about a race closes when it ends, and one about leaving follows", async ({ server, person }) => {
  const { ana, owner, bo, lend } = await lentRoom(server, person);
  const [start, end] = ["start", "end"].map((type) => () => owner.send({ type }));
  await ana.press("Menu", "Change my name");
  owner.send({ type: "options", generated_names: true });
  await expect(titles(ana)).toHaveText(["Menu"]);
  for (const [buttons, left] of [
    [["Give up"], []],
    [["Menu", "Sit out"], ["Menu"]],
  ]) {
    start();
    await ana.ready();
    await expect(dialogs(ana)).toHaveCount(0);
    await ana.press(...buttons);
    await expect(dialogs(ana)).toHaveCount(left.length + 1);
    end();
    await expect(titles(ana)).toHaveText(left);
  }
  start();
  await ana.ready();
  await ana.press("Menu", "Leave room");
  await expect(dialogs(ana).last()).toContainText("You give up the race");
  end();
  await expect(dialogs(ana).last()).not.toContainText("You give up the race");
  await ana.press("Cancel", "Close");

  lend();
  await ana.press("Race again");
  await ana.play(solution(3));
  await ana.press("End race now");
  await expect(titles(ana)).toHaveText(["End the race now?"]);
  for (const bot of [owner, bo]) bot.send({ type: "give_up" });
  await expect(dialogs(ana)).toHaveCount(0);
});
