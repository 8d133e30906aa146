import { blockStorage } from "./support/device.js";
import { expect, NETWORK_ERRORS, PHONE, test } from "./support/fixtures.js";
import { DETOUR, solution, solutionFor } from "./support/solution.js";

const RULES = "One disk at a time, never onto a smaller one.";

const best = ({ page }) => page.getByRole("definition").first();

/** Does whatever the board's labels say, which needs no knowledge of the puzzle. */
async function followHint({ page }) {
  const [from, to] = ["From here", "To here"].map((label) => page.locator(".column", { hasText: label }));
  await from.click();
  await to.click();
}

test("practice is one click away, survives a reload, and keeps a best per size", async ({ server, person }) => {
  const ana = await person();
  await ana.page.goto(server.url);
  await ana.page.getByRole("link", { name: "Practice alone" }).click();
  await ana.sees(RULES);
  await ana.play(solution(4).slice(0, 5));
  await expect(ana.page.getByText(RULES)).toBeHidden();
  await ana.page.reload();
  await expect(ana.region("Your run")).toContainText("5 moves");
  await ana.play(solution(4).slice(5));
  await ana.sees("New best!");
  const time = (await ana.clockSeconds()).toFixed(2);
  await expect(best(ana)).toHaveText(time);
  await ana.page.reload();
  await ana.ready();
  await expect(ana.page.getByRole("definition")).toHaveText([time, "–"]);
  await expect(ana.page.getByText(RULES)).toBeHidden();

  await ana.play(solution(4).slice(0, 2));
  await ana.page.keyboard.press("r");
  await expect(ana.region("Your run")).toContainText("0 moves");
  await ana.choose("5 disks");
  await expect(ana.region("Your run")).toContainText("fewest 31");
  await expect(best(ana)).toHaveText("–");
  await ana.choose("4 disks");
  await ana.page.reload();
  await expect(best(ana)).toHaveText(time);
});

test("hints lead out of a scramble with their reasons, and the run sets no best", async ({ server, person }) => {
  const ana = await person();
  await ana.page.goto(`${server.url}/practice`);
  await ana.choose("Scramble");
  await ana.choose("3 disks");
  await expect(ana.region("Your run")).toContainText(/fewest [67]/);
  const fewest = Number(/fewest (\d)/.exec(await ana.region("Your run").textContent())[1]);
  for (let move = 0; move < fewest; move++) {
    await ana.page.keyboard.press("h");
    await expect(ana.page.locator(".board-message")).toContainText(/disk \d/i);
    await followHint(ana);
  }
  await expect(ana.page.getByRole("heading", { name: "Perfect" })).toBeVisible();
  await ana.sees("assisted");
  await expect(best(ana)).toHaveText("–");
});

test("the lesson opens with a guided solve of three disks, then suggests four", async ({ server, person }) => {
  const cy = await person(PHONE);
  await cy.page.goto(`${server.url}/learn`);
  await expect(cy.button("Guide me through 3 disks")).toBeInViewport({ ratio: 1 });
  await cy.press("Guide me through 3 disks");
  await cy.sees("Tap the left peg, then the right.");
  await cy.play([[0, 1]], "touch");
  await cy.sees("Oops. Tap the middle peg, then the right.");
  await followHint(cy);
  await cy.sees(/^Tap the left peg, then the middle/);
  await cy.page.reload();
  for (let move = 0; move < 6; move++) await followHint(cy);
  await cy.press("Try 4 disks");
  await expect(cy.region("Your run")).toContainText("0 moves · fewest 15");
  await expect(cy.button("Guide me through 3 disks")).toBeHidden();
  await expect(cy.page.getByText("From here")).toBeHidden();
});

test("the lesson plays the method for any size, and shows the ratings", async ({ server, person }) => {
  const ana = await person();
  await ana.page.goto(`${server.url}/learn`);
  await ana.press("Step");
  await ana.sees("Move 1 of 7. The smallest disk goes on round, from left to right.");
  await ana.press("Play");
  await ana.sees("Move 7 of 7.");
  await ana.choose("10 disks");
  await ana.page.getByRole("slider", { name: "Move" }).fill("512");
  await ana.sees("Move 512 of 1023. The only other move: disk 10, from left to right.");
  await expect(ana.page.getByRole("row", { name: "5 31 32–35 36–41 42–55 56+" })).toBeVisible();
});

test("practice, hints, a ghost and the lesson work with the server gone", async ({ server, person }) => {
  const ana = await person();
  await ana.page.goto(server.url);
  await ana.sees("Start a room");
  await ana.page.waitForLoadState("networkidle");
  const requests = [];
  ana.page.on("request", (request) => /api/.test(request.url()) && requests.push(request.url()));
  ana.page.on("websocket", (socket) => requests.push(socket.url()));
  await server.kill();
  await ana.page.getByRole("link", { name: "Learn the puzzle" }).click();
  await expect(ana.page.getByRole("row", { name: "3 7 8 9 10–12 13+" })).toBeVisible();
  await ana.press("Guide me through 3 disks");
  for (let move = 0; move < 7; move++) await followHint(ana);
  await ana.press("Again");
  await ana.play(solution(3));
  await ana.press("Race your best");
  await expect(ana.card("Previous best")).toBeVisible();
  expect(requests).toEqual([]);
});

for (const storage of ["allowed", "blocked"]) {
  test(`a run keeps its clock and its hint through a reload, with storage ${storage}`, async ({ server, person }) => {
    const ana = await person();
    if (storage === "blocked") await blockStorage(ana);
    await ana.practise(server.url);
    await ana.press("Hint H");
    await ana.play(solution(3).slice(0, 2));
    await expect.poll(() => ana.clockSeconds()).toBeGreaterThan(2);
    await ana.page.reload();
    expect(await ana.clockSeconds()).toBeGreaterThan(2);
    await ana.play(solution(3).slice(2));
    await ana.sees("assisted");
    await expect(best(ana)).toHaveText("–");
  });
}

test("Race your best is always against the latest best", async ({ server, person }) => {
  const ana = await person();
  const finishAfter = async (seconds) => {
    await ana.play(solution(3).slice(0, 1));
    await expect.poll(() => ana.clockSeconds(), { intervals: [50] }).toBeGreaterThan(seconds);
    await ana.play(solution(3).slice(1));
    await ana.sees("New best!");
    return `The run to beat: ${(await ana.clockSeconds()).toFixed(2)}.`;
  };
  await ana.practise(server.url);
  await finishAfter(6);
  await ana.press("Again");
  const second = await finishAfter(3);
  await ana.press("Race your best");
  await ana.sees(second);
  const third = await finishAfter(0);
  await ana.sees("You win!");
  await ana.page.reload();
  await ana.sees(third);
  await ana.page.getByRole("link", { name: "Back" }).click();
  await ana.press("Race your best");
  await ana.sees(third);
});

test("a hint takes the place of a refusal", async ({ server, person }) => {
  const ana = await person();
  await ana.practise(server.url);
  for (const _ of ["a new hint", "the same hint again"]) {
    await ana.page.keyboard.press("2");
    await ana.sees("The middle peg has no disk to move.");
    await ana.page.keyboard.press("h");
    await expect(ana.page.locator(".board-message")).toContainText("Disk 3 must reach the right peg");
  }
});

test("the guide says to put a wrong disk back", async ({ server, person }) => {
  const ana = await person();
  await ana.page.goto(`${server.url}/learn`);
  await ana.press("Guide me through 3 disks");
  await followHint(ana);
  await ana.page.keyboard.press("3");
  await expect(ana.page.locator(".board-message")).toHaveText(
    "That is the wrong disk. Tap the right peg again to put it back.",
  );
  await expect(ana.page.getByText("To here")).toBeHidden();
  await ana.page.locator(".column", { hasText: "Put back" }).click();
  await ana.sees("Tap the left peg, then the middle.");
});

test("arrow keys change nothing, and a keyboard still reaches every size", async ({ server, person }) => {
  const ana = await person();
  await ana.practise(server.url, 5);
  await ana.play(solution(5).slice(0, 2));
  for (const option of ["Classic", "5 disks"]) {
    await ana.page.getByRole("radio", { name: option }).focus();
    for (const way of ["Right", "Down", "Left", "Up"]) {
      await ana.page.keyboard.press(`Arrow${way}`);
      await expect(ana.region("Your run")).toContainText("2 moves · fewest 31");
    }
  }
  for (const key of ["Tab", "Space"]) await ana.page.keyboard.press(key);
  await expect(ana.region("Your run")).toContainText("0 moves · fewest 63");
});

test("on a phone on its side, everything is in view and nothing overlaps", async ({ server, person }) => {
  const cy = await person(PHONE);
  await cy.page.goto(`${server.url}/learn`);
  await cy.press("Guide me through 3 disks");
  const check = async () => {
    for (const [width, height] of [
      [568, 320],
      [667, 340],
      [844, 390],
    ]) {
      await cy.page.setViewportSize({ width, height });
      const parts = cy.page.locator(".dashboard, .board-message > *, .practice-panel :is(label, dd), .play-board");
      const boxes = await parts.evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
      const overlap = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
      expect(
        boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b))),
        `${width}`,
      ).toEqual([]);
      for (const part of await parts.or(cy.page.locator(".finish, .finish button")).all()) {
        await expect(part, `${width}`).toBeInViewport({ ratio: 0.99 });
      }
    }
  };
  await check();
  await cy.choose("10 disks");
  await cy.press("Hint");
  await check();
  await cy.choose("3 disks");
  await cy.play([...DETOUR, ...solution(3)]);
  await cy.press("Again");
  await cy.play(solution(3));
  await check();
});

test("only the first sight of a scramble sets a best", async ({ server, person }) => {
  const ana = await person();
  await ana.practise(server.url, 7);
  await ana.choose("Scramble");
  const seen = await solutionFor(ana);
  await ana.page.keyboard.press("r");
  await expect.poll(() => solutionFor(ana)).not.toEqual(seen);

  await ana.choose("3 disks");
  const moves = await solutionFor(ana);
  await ana.play(moves.slice(0, 2));
  await ana.page.reload();
  await expect.poll(() => ana.clockSeconds()).toBeGreaterThan(3);
  await ana.play(moves.slice(2));
  await ana.sees("New best!");
  const time = await best(ana).textContent();

  await ana.press("Race your best");
  await ana.sees("The ghost starts");
  await ana.play(moves);
  await ana.sees("You win!");
  await ana.sees("You have seen this scramble before, so it sets no best.");
  await ana.page.getByRole("link", { name: "Back" }).click();
  await expect(ana.page.getByRole("definition")).toHaveText([time, "–"]);
});

test.describe(() => {
  test.use({ expectedErrors: NETWORK_ERRORS });

  test("a run that cannot be stored says why, loses nothing, and is then stored once", async ({ relay, person }) => {
    const ana = await person();
    const statuses = [];
    ana.page.on("response", (response) => response.url().endsWith("/api/runs") && statuses.push(response.status()));
    await ana.practise(relay.url);
    await ana.press("Hint H");
    await ana.play([...DETOUR, ...solution(3)]);
    await ana.press("Replay and analysis");
    const name = ana.page.getByLabel("Your name");
    await name.fill("A".repeat(30));
    await ana.press("Open replay");
    await ana.sees("That name is too long.");
    await name.fill("Ana");
    relay.drop();
    await ana.press("Open replay");
    await ana.sees("The server cannot be reached.");
    relay.restore();
    await name.evaluate(({ form }) => {
      form.requestSubmit();
      form.requestSubmit();
    });
    await expect(ana.results).toHaveText([/^1Ana assisted.*9Good/]);
    expect(statuses.filter((status) => status === 201)).toHaveLength(1);
  });
});
