import { recordSent } from "./support/device.js";
import { codeOf, expect, test } from "./support/fixtures.js";
import { solution } from "./support/solution.js";

const WAYS = {
  "a double click": (button) => button.dblclick(),
  // An iPhone reports each as a first click.
  "two taps": (button) =>
    button.evaluate((element) => {
      element.click();
      element.click();
    }),
};

for (const [way, twice] of Object.entries(WAYS)) {
  /** The server answers neither until both have been made. */
  const pressTwice = async (server, someone, name) => {
    await expect(someone.button(name)).toBeVisible();
    const resume = server.pause();
    await twice(someone.button(name));
    resume();
  };

  test(`${way} starts one race, with one more disk and no error`, async ({ server, person }) => {
    const ana = await person();
    const sent = recordSent(ana);
    await ana.createRoom(server.url, "Ana");
    for (const [name, disks] of [
      ["Start race", 3],
      ["Race again", 3],
      ["One more disk", 4],
    ]) {
      sent.length = 0;
      await pressTwice(server, ana, name);
      await ana.ready();
      expect(await ana.page.locator(".toast").count()).toBe(0);
      expect(sent.filter(({ type }) => type === "start")).toHaveLength(1);
      await ana.play(solution(disks));
      await expect(ana.results).toHaveText([/Perfect/]);
    }
  });

  test(`${way} makes one room, one seat and one step in the history`, async ({ server, person }) => {
    const [ana, bo] = [await person(), await person()];
    const created = [];
    ana.page.on("request", (request) => request.method() === "POST" && created.push(request.url()));
    for (const name of ["Race the computer", "Create room"]) {
      await ana.page.goto(server.url);
      await ana.page.getByLabel("Your name").fill("Ana");
      await pressTwice(server, ana, name);
      await expect(ana.button("Host")).toBeVisible();
    }
    expect(created).toHaveLength(2);

    await bo.page.goto(server.url);
    await bo.page.getByLabel("Room code or link").fill(codeOf(ana.page.url()));
    await pressTwice(server, bo, "Join");
    await bo.sees("Join the race");
    await bo.page.getByLabel("Your name").fill("Bo");
    await pressTwice(server, bo, "Join");
    await expect(bo.players).toHaveText(["Ana host", "Bo you"]);
    await bo.page.goBack();
    await bo.sees("Start a room");
  });
}
