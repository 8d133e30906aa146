import { Bot } from "./support/bot.js";
import { codeOf, expect, NETWORK_ERRORS, PHONE, test } from "./support/fixtures.js";
import { DETOUR, solution } from "./support/solution.js";

test.use({ expectedErrors: NETWORK_ERRORS });

const WITH_A_DETOUR = [...DETOUR, ...solution(3)];

test("a race becomes a replay, and a challenge that another browser wins after a restart", async ({
  server,
  person,
}) => {
  const [ana, bo] = [await person(), await person(PHONE)];
  const mei = await Bot.join(server, codeOf(await ana.createRoom(server.url, "Ana")), "Mei");
  await ana.choose("Fewest moves");
  await ana.press("Start race");
  await Promise.all([mei.play(solution(3), 100), ana.play(WITH_A_DETOUR)]);
  await expect(ana.region("Analysis")).toContainText("Wrong turns cost the most: 2 moves wasted");
  const line = await ana.copied("Copy result");
  expect(line).toMatch(/^Ana solved 3 disks in [\d.]+ s and 9 moves \(Good\) on Hanoi Race: http\S+$/);
  await server.kill();
  await server.run();

  await ana.page.goto(line.split(" ").at(-1));
  const board = ana.region("Selected board");
  await expect(board).toContainText(/9 moves.*Good/);
  await ana.press("First: move 1");
  await expect(board).toContainText("Move 1, left to middle, wastes 1 move. Better: disk 1, left to right.");
  await ana.press("Next move", "Next move", "Next move", "Previous move");
  await expect(board).toContainText("2 moves · 7 to go");
  await ana.page.getByRole("slider", { name: "Time" }).press("End");
  await expect(ana.region("Boards").getByRole("article")).toHaveText([/Mei 1st.*Perfect/, /Ana 2nd.*Good/]);

  await bo.page.goto(await ana.copied("Copy challenge link"));
  await expect(bo.card("Ana")).toContainText(/ghost.*Starts with the first move/);
  await bo.play(solution(3).slice(0, 1), "touch");
  await expect(bo.card("Ana")).toContainText(/9 moves.*Good/);
  await bo.play(solution(3).slice(1), "touch");
  await bo.sees("You win!");

  const time = await bo.clockSeconds();
  const backToTheResult = async () => {
    await expect(bo.region("Selected board")).toBeVisible();
    const url = bo.page.url();
    await bo.page.goBack();
    await bo.sees("You win!");
    expect(await bo.clockSeconds()).toBe(time);
    return url;
  };
  await bo.page.getByRole("link", { name: "Replay" }).click();
  await backToTheResult();
  await bo.press("Replay and analysis");
  await bo.page.getByLabel("Your name").fill("Bo");
  await bo.press("Open replay");
  await expect(bo.results).toHaveText([/^1Bo /, /^2Ana ghost/]);
  const stored = await backToTheResult();
  await bo.press("Replay and analysis");
  await expect(bo.page).toHaveURL(stored);
});

test("a replay plays every board from zero, at the chosen speed, and pauses", async ({ server, person }) => {
  const code = await server.createRoom();
  const [early, late] = await Bot.crowd(server, code, 2);
  early.send({ type: "start" });
  await early.play(solution(3), 300);
  await late.play(solution(3).slice(0, 2), 100);
  early.send({ type: "end" });
  await expect.poll(() => early.room.phase).toBe("results");

  const viewer = await person({ reducedMotion: "reduce" });
  await viewer.page.goto(`${server.url}/races/${early.room.race_id}`);
  const cards = viewer.region("Boards").getByRole("article");
  await expect(cards).toHaveText([/0 moves/, /0 moves/]);
  await viewer.press("Next move");
  await expect(cards).toHaveText([/1 move /, /1 move /]);
  await viewer.page.getByLabel("Speed").selectOption("0.25×");
  await viewer.press("Play", "Pause");
  await expect(cards.first()).toContainText("to go");
  await viewer.page.getByLabel("Speed").selectOption("8×");
  await viewer.press("Play");
  await expect(cards).toHaveText([/Perfect/, /2 moves · 5 to go/]);
  await expect(viewer.button("Play")).toBeVisible();

  for (const path of ["races/nothing", "races/nothing/challenge/1"]) {
    await viewer.page.goto(`${server.url}/${path}`);
    await viewer.sees("No such race");
  }
  await viewer.page.goto(`${server.url}/races/${early.room.race_id}/challenge/${late.id}`);
  await viewer.sees("No such run");
});

test("a practice run is raced as a ghost, and stored only when it is shared", async ({ server, person }) => {
  const ana = await person();
  await ana.page.goto(`${server.url}/practice`);
  await ana.choose("3 disks");
  await expect(ana.region("Your run")).toContainText("fewest 7");
  await ana.play(WITH_A_DETOUR);
  await ana.sees("New best!");
  await ana.page.reload();
  await ana.press("Race your best");
  await expect(ana.card("Previous best")).toContainText("Starts with the first move");
  await ana.play(solution(3).slice(0, 1));
  await expect(ana.card("Previous best")).toContainText("Good · 9 moves");
  await ana.play(solution(3).slice(1));
  await ana.sees(/Previous best.? wins/);

  await ana.press("Replay and analysis");
  await ana.page.getByLabel("Your name").fill("Ana");
  await ana.press("Open replay");
  await expect(ana.page).toHaveURL(/\/races\//);
  await expect(ana.results).toHaveText([/^1Previous best ghost/, /^2Ana /]);
  await ana.press("Practice again");
  await expect(ana.card("Previous best")).toContainText("Starts with the first move");
});

test("one click races the computer, whose racers are labelled and wait for the first move", async ({
  server,
  person,
}) => {
  const ana = await person();
  await ana.page.goto(server.url);
  await ana.press("Race the computer");
  await ana.ready();
  await ana.sees("Move the whole tower to the right peg.");
  await ana.sees(/Next to beat: .?Skilled bot/);
  await expect(ana.page.getByRole("article")).toHaveText(Array(3).fill(/bot computer.*Starts with the first move/));
  await ana.play(solution(4).slice(0, 1));
  await expect(ana.card("Skilled bot")).toContainText(/\d+ moves/);
  await ana.play(solution(4).slice(1));
  await expect(ana.results.filter({ hasText: "computer" })).toHaveCount(3);
});

test("a host's pacer plays against the earliest starter's clock for a spectator", async ({ server, person }) => {
  const host = await person();
  const bo = await Bot.join(server, codeOf(await host.createRoom(server.url)), "Bo");
  await host.press("Host", "Add expert", "Add casual", "Remove Casual bot", "Close");
  await expect(host.players).toHaveText(["Bo", "Expert bot computer"]);
  await host.press("Start race");
  await bo.play([]);
  await expect(host.card("Expert bot")).toContainText("Starts with the first move");
  await bo.play(solution(3).slice(0, 1));
  await expect(host.card("Expert bot")).toContainText(/(Perfect|Excellent|Good|Fair|Keep trying) · \d+ moves/);
});

test("a computer racer that would pass the time limit has no result", async ({ server, person }) => {
  const code = await server.createRoom({ disks: 7, time_limit_s: 5, pacers: ["beginner"] });
  const ana = await person();
  await ana.join(`${server.url}/r/${code}`, "Ana");
  await ana.press("Start race");
  await ana.play(solution(7).slice(0, 1));
  await expect(ana.card("Beginner bot")).toContainText(/\d moves? · 1\d\d to go/);
  await ana.sees("Nobody finished");
  await expect(ana.results.filter({ hasText: "computer" })).toHaveText(/^–Beginner bot computer–\d+ to go$/);
});

test("the analysis stays on the results while the server is away", async ({ server, person }) => {
  const ana = await person();
  await ana.createRoom(server.url, "Ana");
  await ana.press("Start race");
  await ana.play([...DETOUR, ...solution(3)]);
  await ana.sees(/cost the most/);
  await Promise.all([
    ana.page.waitForEvent("requestfailed", (request) => request.url().includes("/api/races/")),
    server.kill(),
  ]);
  await ana.sees("Offline");
  await expect(ana.page.getByText("The server cannot be reached")).toHaveCount(0);
  await ana.sees(/cost the most/);
});
