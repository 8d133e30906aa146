import { Bot } from "./support/bot.js";
import { codeOf, expect, test } from "./support/fixtures.js";
import { solution } from "./support/solution.js";

test("a viewer pins a board, or follows whoever is nearest the goal", async ({ server, person }) => {
  const code = await server.createRoom();
  const [first, second] = await Bot.crowd(server, code, 2);
  first.send({ type: "start" });
  await second.play(solution(3).slice(0, 2));
  const viewer = await person();
  await viewer.page.goto(`${server.url}/w/${first.room.watch_code}`);
  const pinned = viewer.region("Pinned board");
  await viewer.press("Pin Pupil 1");
  await expect(pinned).toContainText("Pupil 1");
  await viewer.press("Follow the leader");
  await expect(pinned).toContainText("Pupil 2");
  await first.play(solution(3).slice(0, 5));
  await expect(pinned).toContainText("Pupil 1");
  await expect(viewer.region("Boards").getByRole("article")).toHaveText([/Pupil 1/, /Pupil 2/]);
  await expect(viewer.button("Take a seat")).toBeHidden();
});

test("the host alone sees who seems stuck, and gets help when nobody arrives", async ({ server, person }) => {
  const [teacher, screen] = [await person(), await person()];
  for (const { page } of [teacher, screen]) await page.clock.install();
  const link = await teacher.createRoom(server.url);
  await teacher.page.clock.fastForward("01:00");
  await teacher.page.getByText("Nobody getting in?").click();
  await teacher.sees(`accept connections on port ${server.port}`);

  await screen.page.goto(`${link}/screen`);
  const bo = await Bot.join(server, codeOf(link), "Bo");
  await teacher.press("Start race");
  await bo.play(solution(3).slice(0, 2));
  for (const someone of [screen, teacher]) {
    await expect(someone.card("Bo")).toContainText("2 moves");
    await someone.page.clock.fastForward("00:40");
  }
  await expect(teacher.card("Bo")).toContainText("Stuck?");
  await expect(screen.card("Bo")).toHaveText(/^Bo \d\d\.\d/);
});

test.describe(() => {
  test.use({ serverFlags: ["--public-url", "https://hanoi.example/hanoi/"] });

  test("a race works under the sub-path that the operator published, and links carry it", async ({
    server,
    person,
  }) => {
    const ana = await person();
    const code = codeOf(await ana.createRoom(`${server.url}/hanoi/`, "Ana"));
    expect(await ana.copied("Copy link")).toBe(`https://hanoi.example/hanoi/r/${code}`);
    await ana.page.reload();
    await ana.press("Start race");
    await ana.play(solution(3));
    await ana.page.goto(await ana.page.getByRole("link", { name: "Watch replay" }).getAttribute("href"));
    await expect(ana.page).toHaveURL(/\/hanoi\/races\//);
    await expect(ana.page.getByRole("slider")).toBeVisible();
  });
});

test("a page opened as localhost shares the server's address on the network", async ({ server, person }) => {
  const ana = await person();
  // A test server listens on loopback alone, so it has no such address of its own to tell.
  await ana.page.route("**/api/server", (route) => route.fulfill({ json: { lan_url: "http://192.0.2.7:8080" } }));
  const code = codeOf(await ana.createRoom(`http://localhost:${server.port}`, "Ana"));
  expect(await ana.copied("Copy link")).toBe(`http://192.0.2.7:8080/r/${code}`);
  await ana.sees("Works on the same network only.");
});
