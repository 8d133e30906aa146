import { Bot } from "./support/bot.js";
import { codeOf, expect, PHONE, test } from "./support/fixtures.js";
import { DETOUR, solution } from "./support/solution.js";

for (const host of ["127.0.0.1", "hanoi.test"]) {
  test(`three players and a spectator finish a race and a rematch on ${host}`, async ({ server, person }) => {
    const [ana, bo, cy, viewer] = [await person(), await person(), await person(PHONE), await person()];
    const link = await ana.createRoom(`http://${host}:${server.port}`, "Ana");
    expect(await ana.page.evaluate(() => isSecureContext)).toBe(host === "127.0.0.1");
    expect(await ana.copied("Copy link")).toBe(link);
    await bo.join(link, "Bo");
    await cy.join(link, "Cy");
    await viewer.page.goto(await ana.copied("Copy watch link"));
    await expect(viewer.players).toHaveText([/Ana host/, /Bo/, /Cy/]);

    await ana.press("Start race");
    await expect(bo.page).toHaveTitle(/Get ready|Go!/);
    await cy.play(solution(3).slice(0, 4), "touch");
    await expect(ana.card("Cy")).toContainText("4 moves · 3 to go");
    await expect(viewer.card("Cy")).toContainText("4 moves · 3 to go");
    await bo.play(solution(3), "keys");
    await expect(bo.region("Your result")).toContainText("You are 1st so far · Perfect");
    await expect(viewer.region("Standings")).toContainText("provisional");
    await ana.play([...DETOUR, ...solution(3)], "mouse");
    await cy.play(solution(3).slice(4), "touch");

    for (const player of [ana, bo, cy]) {
      await expect(player.results.filter({ hasText: "Ana" })).toHaveText(/^[123]Ana \d+\.\d\d9Good$/);
      await expect(player.results.last()).toHaveText(/^3Cy \d+\.\d\d7Perfect$/);
      await player.sees("fewest 7");
    }
    await expect(viewer.region("Standings").getByRole("heading")).toHaveText(/wins/);

    await ana.press("One more disk");
    await Promise.all([ana.play(solution(4), "mouse"), bo.play(solution(4), "keys"), cy.play(solution(4), "touch")]);
    await expect(cy.results).toHaveText([/15Perfect/, /15Perfect/, /15Perfect/]);
    await expect(viewer.region("Standings")).toContainText("3 of 3 finished · 15 moves is perfect");
    expect(ana.page.url()).toBe(link);
  });
}

test("a racer is told why a move is refused, and where a finished tower belongs", async ({ server, person }) => {
  const ana = await person();
  await ana.createRoom(server.url, "Ana");
  await ana.press("Start race");
  await ana.play([[0, 0]]);
  await ana.page.keyboard.press("2");
  await ana.sees("The middle peg has no disk to move.");
  expect(await ana.clockSeconds()).toBe(0);

  const [first, ...rest] = solution(3, 0, 1);
  await ana.play([first, first]);
  await ana.sees("Disk 2 can’t go on the smaller disk 1.");
  await ana.play(rest);
  await ana.sees("The tower belongs on the right peg.");
  await expect(ana.region("Your run")).toContainText("7 moves");
  await expect(ana.region("Your run")).toContainText("Keep trying");
});

test("a racer sees the split and who can still win, and a finished host can end the race", async ({
  server,
  person,
}) => {
  const ana = await person();
  const code = codeOf(await ana.createRoom(server.url, "Ana"));
  const [mei] = [await Bot.join(server, code, "Mei"), await Bot.join(server, code, "Jonas")];
  await ana.press("Start race");
  await mei.play(solution(3), 300);
  await ana.sees(/You and .?Jonas.? can still beat .?Mei.?’s \d\.\d\d/);
  await ana.play(solution(3).slice(0, 3));
  await expect(ana.region("Your run")).toContainText(/\d+\.\d against Mei/);
  await ana.play(solution(3).slice(3));
  await ana.press("End race now", "End race");
  await expect(ana.results.last()).toHaveText("–Jonas –07 to go");
});

test("the screen is kept awake while the race lasts, and giving up asks first", async ({ server, person }) => {
  const ana = await person();
  await ana.page.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      window.awake = true;
      return { release: () => Object.assign(window, { awake: false }) };
    };
  });
  const isAwake = () => ana.page.evaluate(() => window.awake);
  await ana.createRoom(server.url, "Ana");
  await ana.press("Start race", "Give up", "Cancel");
  await ana.play(solution(3).slice(0, 2));
  expect(await isAwake()).toBe(true);
  await ana.press("Give up", "Give up");
  await ana.sees("You gave up with 5 moves to go.");
  await expect.poll(isAwake).toBe(false);
});

test("a scramble is revealed when the countdown ends, the same for everyone", async ({ server, person }) => {
  const [ana, bo] = [await person(), await person()];
  const link = await ana.createRoom(server.url, "Ana", 5);
  await bo.join(link, "Bo");
  await ana.choose("Scramble");
  await Promise.all([expect(bo.peg(0)).toHaveAccessibleName("Left peg: empty"), ana.press("Start race")]);
  await bo.ready();
  const { start, minimum } = await server.api(`rooms/${codeOf(link)}`);
  for (const player of [ana, bo]) {
    await expect(player.region("Your run")).toContainText(`fewest ${minimum}`);
    for (const [peg, disks] of start.entries()) {
      await expect(player.peg(peg)).toHaveAccessibleName(new RegExp(`${disks.toReversed().join(", ") || "empty"}$`));
    }
  }
});

test("where copying would pay, a racer sees rivals' progress but not their pegs", async ({ server, person }) => {
  const ana = await person();
  const mei = await Bot.join(server, codeOf(await ana.createRoom(server.url, "Ana")), "Mei");
  await ana.choose("Fewest moves");
  await ana.press("Start race");
  await mei.play(solution(3).slice(0, 4));
  await expect(ana.card("Mei")).toContainText("57%");
  await expect(ana.card("Mei").locator(".disk")).toHaveCount(0);
  await ana.play(solution(3));
  await expect(ana.card("Mei").locator(".disk")).toHaveCount(3);
});

test("an idle player is warned, and is kept in the race by a move or told why it ended", async ({ server, person }) => {
  // The server warns after 70 s without a move.
  test.slow();
  const ana = await person();
  const mei = await Bot.join(server, codeOf(await ana.createRoom(server.url, "Ana")), "Mei");
  const [idler, quick] = [await person(), await Bot.join(server, await server.createRoom(), "Quick")];
  await idler.join(`${server.url}/r/${quick.room.code}`, "Bo");
  quick.send({ type: "start" });
  await quick.play(solution(3));
  const viewer = await person();
  await viewer.page.goto(`${ana.page.url()}/screen`);
  await ana.press("Start race");
  await mei.play(solution(3));
  const warning = ana.page.getByText(/^Move within 0:\d\d, or the race stops waiting for you/);
  await expect(warning).toBeVisible({ timeout: 120_000 });
  await expect(ana.page.getByRole("log")).toContainText("Move soon");
  await expect(viewer.card("Ana")).toContainText(/Idle · waiting 0:\d\d/);
  await ana.play(solution(3).slice(0, 1));
  await expect(warning).toBeHidden();
  await expect(viewer.card("Ana")).toContainText("1 move");
  await expect(idler.page.getByText("The race stopped waiting for you. You had 7 moves to go.")).toBeVisible({
    timeout: 60_000,
  });
});
