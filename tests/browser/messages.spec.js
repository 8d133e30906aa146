import { Bot } from "./support/bot.js";
import { anotherTab, expect, NETWORK_ERRORS, test } from "./support/fixtures.js";
import { solution } from "./support/solution.js";

test.use({ expectedErrors: NETWORK_ERRORS });

async function guestOfBot(server, person, settings) {
  const host = await Bot.join(server, await server.createRoom(settings), "Mei");
  const ana = await person();
  await ana.join(`${server.url}/r/${host.room.code}`, "Ana");
  return { host, ana };
}

test("each way of losing a seat gives one message", async ({ server, person }) => {
  const { host, ana } = await guestOfBot(server, person);
  const ways = {
    "You left this room.": () => ana.press("Menu", "Leave room", "Leave"),
    "The host removed you from this room.": () => host.send({ type: "remove", id: host.room.players.at(-1).id }),
    "The host started a new group, so your seat was cleared.": () => host.send({ type: "new_group" }),
    "Your seat is now open in another tab or on another device. Carry on there.": async () => {
      const other = await anotherTab(ana);
      await other.page.goto(ana.page.url());
      await other.press("Continue as Ana");
    },
  };
  for (const [message, lose] of Object.entries(ways)) {
    await expect(ana.button("Menu")).toBeVisible();
    await expect.poll(() => host.room.players).toHaveLength(2);
    await lose();
    await expect(ana.button("Watch")).toBeVisible();
    // Read at once, since a second message would go by itself.
    expect((await ana.page.getByRole("alert").allTextContents()).filter(Boolean)).toEqual([message]);
    await ana.enterAs("Ana");
  }
});

test("a player who is still moving is told what ended the race", async ({ server, person }) => {
  const { host, ana } = await guestOfBot(server, person);
  const endings = {
    "The host ended the race. You had 5 moves to go.": [0, () => host.send({ type: "end" })],
    "Time ran out. You had 5 moves to go.": [5, () => {}],
    "You gave up with 5 moves to go.": [0, () => ana.press("Give up", "Give up")],
  };
  for (const [message, [time_limit_s, end]] of Object.entries(endings)) {
    host.send({ type: "settings", time_limit_s });
    host.send({ type: "start" });
    await ana.play(solution(3).slice(0, 2));
    await expect.poll(async () => (await server.api(`rooms/${host.room.code}`)).boards[1].moves).toBe(2);
    await end();
    await ana.sees(message);
  }
});
