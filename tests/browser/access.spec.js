import axe from "axe-core";
import { Bot } from "./support/bot.js";
import { codeOf, DESKTOP, expect, NETWORK_ERRORS, PHONE, test } from "./support/fixtures.js";
import { solution } from "./support/solution.js";

test.use({ expectedErrors: NETWORK_ERRORS });

async function audit({ page }, screen) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await page.evaluate(() => axe.run());
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
  }
}

async function auditDialog(someone, ...buttons) {
  await someone.press(...buttons);
  await audit(someone, buttons.at(-1));
  for (const _ of buttons) await someone.press("Close");
}

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`axe-core finds nothing on the pages for one person, on a ${name}`, async ({ server, person }) => {
    const ana = await person(device);
    const landmarks = { "": "Create room", learn: "Keep trying", "r/22222222": "No such room", practice: "Guide me" };
    for (const [path, text] of Object.entries(landmarks)) {
      await ana.page.goto(`${server.url}/${path}`);
      await ana.sees(text);
      await audit(ana, `/${path}`);
    }
    await ana.page.keyboard.press("h");
    await ana.sees("From here");
    await audit(ana, "a hint");
    await ana.page.keyboard.press("r");
    await expect(ana.page.getByText("From here")).toBeHidden();
    await ana.play(solution(4));
    await ana.sees("New best!");
    await audit(ana, "a finish");
    await ana.press("Race your best");
    await ana.sees("The ghost starts");
    await audit(ana, "a ghost");
  });

  test(`axe-core finds nothing on a room's screens, on a ${name}`, async ({ server, person }) => {
    const [ana, guest] = [await person(device), await person(device)];
    const link = await ana.createRoom(server.url, "Ana");
    const [mei, idle] = await Bot.crowd(server, codeOf(link), 2);
    await audit(ana, "lobby");
    await auditDialog(ana, "Host");
    await auditDialog(ana, "Host", "Replace the code");
    await auditDialog(ana, "Menu", "Keys");
    await guest.page.goto(link);
    await guest.enterAs("");
    await guest.sees("Type a name");
    await audit(guest, "entrance");
    await guest.page.goto(`${link}/screen`);
    await guest.sees("3 players");
    await audit(guest, "big screen in the lobby");

    await ana.press("Start race");
    await ana.sees("Race 1");
    await audit(ana, "countdown");
    await mei.play(solution(3));
    await ana.play(solution(3).slice(0, 3));
    await audit(ana, "race");
    await auditDialog(ana, "Give up");
    await guest.press("Pin Pupil 1");
    await audit(guest, "big screen");
    await guest.page.goto(`${server.url}/w/${mei.room.watch_code}/overlay`);
    await guest.sees("Race 1");
    await audit(guest, "overlay");
    await ana.play(solution(3).slice(3));
    await ana.sees("End race now");
    await audit(ana, "watching the rest");

    idle.send({ type: "give_up" });
    await ana.sees("Race again");
    await ana.sees("Copy result");
    await audit(ana, "results");
    await guest.page.goto(`${server.url}/races/${mei.room.race_id}`);
    await guest.sees("Copy result");
    await audit(guest, "replay");
    await auditDialog(ana, "Past races");
    await server.kill();
    await ana.sees("Offline");
    await audit(ana, "offline");
  });
}

test("a whole race is played by keyboard alone, and told to a screen reader", async ({ server, person }) => {
  const ana = await person();
  const { keyboard } = ana.page;
  const tabTo = async (target) => {
    await expect(target).toBeVisible();
    for (let tabs = 0; tabs < 40 && !(await target.evaluate((it) => it === document.activeElement)); tabs++) {
      await keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
  };
  const hears = (words) => expect(ana.page.getByRole("log")).toContainText(words);

  await ana.page.goto(server.url);
  await tabTo(ana.page.getByLabel("Your name"));
  await keyboard.type("Ana\n");
  await tabTo(ana.button("Start race"));
  await keyboard.press("Enter");
  await hears("Go!");
  await tabTo(ana.peg(0));
  await keyboard.press("Space");
  await hears("Disk 1 lifted.");
  await tabTo(ana.peg(1));
  await keyboard.press("Enter");
  await hears("Disk 1 to the middle peg.");
  await keyboard.type("12");
  await hears("Disk 2 can’t go on the smaller disk 1.");
  await ana.play(solution(4).slice(1));
  await hears(/Finished in [\d.]+ seconds, with 15 moves. Perfect./);
  await hears(/The race is over. .?Ana.? finished/);
  await tabTo(ana.button("Race again"));
});

test("disks glide, unless the person asks for less motion", async ({ server, person }) => {
  const ana = await person();
  await ana.page.goto(`${server.url}/practice`);
  await ana.ready();
  const animationsAfter = (key) =>
    ana.page.evaluate(async (key) => {
      dispatchEvent(new KeyboardEvent("keydown", { key }));
      await new Promise((resolve) => setTimeout(resolve));
      return document.querySelector(".tower").getAnimations({ subtree: true }).length;
    }, key);
  expect(await animationsAfter("a")).toBe(1);
  await ana.page.emulateMedia({ reducedMotion: "reduce" });
  await ana.page.reload();
  await ana.ready();
  // The second is refused, which would otherwise shake the disk.
  expect([await animationsAfter("a"), await animationsAfter("a")]).toEqual([0, 0]);
});
