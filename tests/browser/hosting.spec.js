import { readFile } from "node:fs/promises";
import { Bot } from "./support/bot.js";
import { codeOf, expect, NETWORK_ERRORS, PHONE, test } from "./support/fixtures.js";
import { Person } from "./support/person.js";
import { solution } from "./support/solution.js";

async function manage(host, name, ...buttons) {
  await host.press("Host");
  await host.page.getByRole("dialog").getByText(name, { exact: true }).click();
  await host.press(...buttons);
  await expect(host.page.getByRole("dialog")).toHaveCount(1);
  await host.press("Close");
}

async function openBigScreen(host) {
  const opened = host.page.context().waitForEvent("page");
  await host.press("Host", "Open big screen", "Close");
  return new Person(await opened);
}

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
  await viewer.press("React: fire", "Menu", "Scores and past races");
  await overlay.sees("🔥");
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

test("a host locks the room, voids a result and hands over the role", async ({ server, person }) => {
  const [ana, bo, cy] = [await person(), await person(), await person()];
  const link = await ana.createRoom(server.url, "Ana");
  await bo.join(link, "Bo");
  await ana.press("Host");
  await ana.page.getByLabel("Lock the room").click();
  await ana.page.getByLabel("Time limit").selectOption("2 minutes");
  await ana.page.getByLabel("Progress only").click();
  await ana.press("Close", "Start race");
  await cy.page.goto(link);
  await cy.enterAs("Cy");
  await cy.sees("The host has locked this room.");
  await cy.press("Watch");
  await cy.sees(/[12]:\d\d left/);

  await bo.play(solution(3));
  await expect(cy.card("Bo")).toContainText("100%");
  await ana.play(solution(3));
  await manage(ana, "Bo", "Void result");
  await expect(bo.results).toHaveText([/^1Ana/, /^–Bo voided/]);
  await manage(ana, "Bo", "Make host", "Hand over");
  await expect(bo.button("Race again")).toBeVisible();
  await expect(ana.button("Host")).toBeHidden();
});

test("a host gives an absent seat, with its run, back to its player on another device", async ({ server, person }) => {
  const [teacher, spare] = [await person(), await person(PHONE)];
  const link = await teacher.createRoom(server.url);
  const bo = await Bot.join(server, codeOf(link), "Bo");
  await teacher.press("Start race");
  await bo.play(solution(3).slice(0, 4));
  bo.disconnect();
  await spare.join(link, "Bo again");
  await manage(teacher, "Bo", "Give seat back", "Bo again");
  await expect(spare.region("Your run")).toContainText("4 moves");
  await spare.page.reload();
  await spare.play(solution(3).slice(4), "touch");
  await expect(teacher.results).toHaveText([/^1Bo .*7Perfect/]);
});

test.describe(() => {
  test.use({ expectedErrors: NETWORK_ERRORS });

  test("a new code reaches seats and screen, and a new group is given names", async ({ server, person }) => {
    const [teacher, bo, stranger] = [await person(), await person(), await person()];
    const leaked = await teacher.createRoom(server.url);
    await bo.join(leaked, "Bo");
    const screen = await openBigScreen(teacher);
    await expect(screen.players).toHaveCount(1);
    await teacher.press("Host", "Replace the code", "Replace code");
    await expect(teacher.page).not.toHaveURL(leaked);
    await expect(bo.page).toHaveURL(teacher.page.url());
    await screen.sees(codeOf(teacher.page.url()).slice(4));
    await stranger.page.goto(leaked);
    await stranger.sees("No room has this code.");

    await teacher.page.getByLabel("Hand out names").click();
    await teacher.press("Start a new group", "Start new group");
    await bo.sees("The host started a new group.");
    await bo.sees("This room will give you a name.");
    await bo.press("Join");
    await expect(bo.players).toHaveText([/^\w+ \w+ you$/]);
  });
});
