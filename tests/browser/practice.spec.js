import { expect, NETWORK_ERRORS, PHONE, test } from "./support/fixtures.js";
import { solution } from "./support/solution.js";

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

test("the lesson plays the method for any size, and shows the server's ratings", async ({ server, person }) => {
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

test.describe(() => {
  test.use({ expectedErrors: NETWORK_ERRORS });

  test("a practice room that a restart lost is replaced quietly", async ({ server, person }) => {
    const ana = await person();
    await ana.page.goto(`${server.url}/practice`);
    await ana.play(solution(4).slice(0, 2));
    await server.kill();
    await server.run();
    await expect(ana.region("Your run")).toContainText("0 moves");
    await ana.play(solution(4));
    await ana.sees("New best!");
  });
});
