import { Bot } from "./support/bot.js";
import { codeOf, expect, NETWORK_ERRORS, PHONE, test } from "./support/fixtures.js";
import { handOver, manage, openBigScreen } from "./support/host.js";
import { solution } from "./support/solution.js";

test("a host locks the room, voids a result and hands over the role", async ({ server, person }) => {
  const [ana, bo, cy] = [await person(), await person(), await person()];
  const link = await ana.createRoom(server.url, "Ana");
  await bo.join(link, "Bo");
  await cy.page.goto(link);
  await cy.sees("Join the race");
  await ana.press("Host");
  await ana.page.getByLabel("Lock the room").click();
  await ana.page.getByLabel("Time limit").selectOption("2 minutes");
  await ana.page.getByLabel("Progress only").click();
  await ana.press("Close", "Start race");
  await cy.enterAs("Cy");
  await cy.sees("This room is locked");
  await expect(cy.button("Join")).toBeHidden();
  await cy.press("Watch");
  await cy.sees(/[12]:\d\d left/);

  await bo.play(solution(3));
  await expect(cy.card("Bo")).toContainText("100%");
  await ana.play(solution(3));
  await manage(ana, "Bo", "Void result");
  await expect(bo.results).toHaveText([/^1Ana/, /^–Bo voided/]);
  await handOver(ana, "Bo");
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
  await manage(teacher, "Bo", "Give seat back", "Bo again", "Give seat back");
  await spare.sees(/The host gave you your seat back. You are .?Bo.? again/);
  await expect(spare.region("Your run")).toContainText("4 moves");
  await spare.page.reload();
  await spare.play(solution(3).slice(4), "touch");
  await expect(teacher.results).toHaveText([/^1Bo .*7Perfect/]);
});

test("a host renames a player, turns reactions off, and joins in after all", async ({ server, person }) => {
  const [teacher, bo] = [await person(), await person()];
  await bo.join(await teacher.createRoom(server.url), "Bo");
  await expect(bo.button("React: clap")).toBeHidden();
  await teacher.press("Host", "Race too");
  await teacher.page.getByLabel("Your name").fill("Ms Ito");
  await teacher.press("Save");
  await expect(bo.players).toHaveText(["Ms Ito host", "Bo you"]);
  await expect(bo.button("React: clap")).toBeVisible();

  await teacher.page.getByLabel("Allow reactions").click();
  await expect(bo.button("React: clap")).toBeHidden();
  await teacher.press("Close", "Bo", "Rename");
  await teacher.page.getByLabel("New name").fill("Bodil");
  await teacher.press("Save");
  await expect(bo.players.last()).toHaveText("Bodil you");
});

test("on a small phone every way in is in view, and so are Start race and Unlock", async ({ server, person }) => {
  const small = { ...PHONE, viewport: { width: 320, height: 568 } };
  const [ana, bo] = [await person(small), await person(small)];
  const link = await ana.createRoom(server.url, "Ana");
  await ana.press("Host");
  await ana.page.getByLabel("Lock the room").click();
  await ana.press("Close");

  await bo.page.goto(server.url);
  for (const name of ["Race the computer", "Join", "Create room"]) {
    await expect(bo.button(name)).toBeInViewport({ ratio: 1 });
  }
  await bo.page.getByLabel("Your name").fill("Bo");
  await bo.page.getByLabel("Room code or link").fill(codeOf(link));
  await bo.press("Join");
  await bo.sees("This room is locked");
  await ana.press("Unlock");
  await expect(bo.page.getByLabel("Your name")).toHaveValue("Bo");
  await bo.press("Join");
  await ana.sees("2 players");
  await expect(ana.button("Start race")).toBeInViewport({ ratio: 1 });
});

test.describe(() => {
  test.use({ expectedErrors: NETWORK_ERRORS });

  test("a new code reaches seats and screen, and a new group is given names", async ({ server, person }) => {
    const [teacher, bo, stranger] = [await person(), await person(), await person()];
    const leaked = await teacher.createRoom(server.url);
    await bo.join(leaked, "Bo");
    const screen = await openBigScreen(teacher);
    const troll = await Bot.join(server, codeOf(leaked), "Troll");
    await expect(screen.players).toHaveCount(2);
    await teacher.press("Host", "Replace the code");
    await teacher.page.getByLabel("Remove Troll").check();
    await teacher.press("Remove 1 and replace code");
    await teacher.sees("Code replaced.");
    await expect(teacher.page).not.toHaveURL(leaked);
    expect(await teacher.copied("Copy link")).toBe(teacher.page.url());
    await expect.poll(() => troll.error).toBe("removed");
    expect(troll.room.code).toBe(codeOf(leaked));
    await teacher.press("Close");
    await expect(bo.page).toHaveURL(teacher.page.url());
    await screen.sees(codeOf(teacher.page.url()).slice(4));
    await stranger.page.goto(leaked);
    await stranger.sees("No room has this code.");

    await teacher.page.getByLabel("Hand out names").click();
    await teacher.press("Start a new group", "Start new group");
    await bo.sees("The host started a new group, so your seat was cleared.");
    await bo.sees("This room will give you a name.");
    await bo.press("Join");
    await expect(bo.players).toHaveText([/^\w+ \w+ you$/]);
  });
});
