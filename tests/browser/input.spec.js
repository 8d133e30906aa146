import { setTimeout as sleep } from "node:timers/promises";
import { expect, PHONE, test } from "./support/fixtures.js";
import { solution } from "./support/solution.js";

async function practising(server, someone) {
  await someone.page.goto(`${server.url}/practice`);
  await someone.ready();
  return someone;
}

const keyDown = ({ page }, key) => page.evaluate((key) => dispatchEvent(new KeyboardEvent("keydown", key)), key);
const isLifted = (someone, peg, pressed = true) =>
  expect(someone.peg(peg)).toHaveAttribute("aria-pressed", `${pressed}`);

async function touchscreenOf({ page }) {
  const devtools = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
}

const countTones = ({ page }) =>
  page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (when) {
      window.tones++;
      start.call(this, when);
    };
  });

test("seven disks by keys at 30 moves a second, by drag and by touch, with no move lost", async ({
  server,
  person,
}) => {
  test.slow();
  const [ana, bo, cy] = [await person(), await person(), await person(PHONE)];
  const link = await ana.createRoom(server.url, "Ana", 7);
  await bo.join(link, "Bo");
  await cy.join(link, "Cy");
  await ana.press("Start race");
  await ana.ready();

  // Sent on a schedule without waiting for the page, as a keyboard does.
  const devtools = await ana.page.context().newCDPSession(ana.page);
  const began = performance.now();
  const presses = [];
  for (const [index, peg] of solution(7).flat().entries()) {
    await sleep(Math.max(0, began + (index * 1000) / 60 - performance.now()));
    const key = { key: `${peg + 1}`, code: `Digit${peg + 1}` };
    for (const type of ["keyDown", "keyUp"]) presses.push(devtools.send("Input.dispatchKeyEvent", { type, ...key }));
  }
  await Promise.all([...presses, bo.play(solution(7), "drag"), cy.play(solution(7), "touch")]);
  await expect(ana.results).toHaveText([/127Perfect/, /127Perfect/, /127Perfect/]);
});

test("peg keys work on any layout and the keypad, but not with a modifier or on repeat", async ({ server, person }) => {
  const ana = await practising(server, await person());
  const working = [
    { code: "Digit1", key: "&" },
    { code: "Digit1", key: "1", shiftKey: true },
    { code: "Numpad1", key: "End" },
  ];
  for (const key of working) {
    await keyDown(ana, key);
    await isLifted(ana, 0);
    await ana.page.keyboard.press("Escape");
    await isLifted(ana, 0, false);
  }
  for (const flag of ["ctrlKey", "altKey", "metaKey", "repeat"]) {
    await keyDown(ana, { code: "Digit1", key: "1", [flag]: true });
    await isLifted(ana, 0, false);
  }
});

test("keys typed in a field stay in the field", async ({ server, person }) => {
  const ana = await person();
  await ana.createRoom(server.url, "Ana");
  await ana.press("Menu", "Change my name");
  await ana.page.getByLabel("Your name").fill("");
  await ana.page.keyboard.type("as13");
  await ana.press("Save");
  await expect(ana.page.getByRole("dialog")).toHaveCount(1);
  await ana.press("Close");
  await expect(ana.players).toHaveText([/^as13/]);
  await expect(ana.peg(0)).toHaveAccessibleName("Left peg: from the top, 1, 2, 3");
});

test("one key makes a whole move, and a changed key is remembered", async ({ server, person }) => {
  const ana = await practising(server, await person());
  await ana.page.keyboard.type("aa");
  await expect(ana.peg(1)).toHaveAccessibleName("Middle peg: from the top, 1");
  await ana.sees("Disk 2 can’t go on the smaller disk 1.");

  await ana.press("Keys", "Left to right S");
  await ana.page.keyboard.press("1");
  await ana.sees("1 already has a job.");
  await ana.page.keyboard.press("a");
  await expect(ana.button("Left to middle S")).toBeVisible();
  await ana.page.reload();
  await ana.ready();
  await ana.page.keyboard.press("a");
  await expect(ana.peg(2)).toHaveAccessibleName(/from the top, 2$/);
});

test("two quick taps put the disk back without a zoom, and a finger can drag", async ({ server, person }) => {
  const cy = await practising(server, await person(PHONE));
  const [left, right] = [await cy.centreOf(0), await cy.centreOf(2)];
  const touch = await touchscreenOf(cy);
  for (const type of ["touchStart", "touchEnd", "touchStart", "touchEnd"]) {
    await (type === "touchStart" ? touch(type, left) : touch(type));
  }
  await cy.sees("Put back.");

  await touch("touchStart", left);
  await touch("touchMove", { x: right.x - 30, y: right.y - 120 });
  await touch("touchMove", right);
  await touch("touchEnd");
  await expect(cy.peg(2)).toHaveAccessibleName(/from the top, 1$/);
  await expect(cy.region("Your run")).toContainText("1 move");
  expect(await cy.page.evaluate(() => [visualViewport.scale, scrollY, `${getSelection()}`])).toEqual([1, 0, ""]);
});

test("a move makes a sound, until a mute that is remembered", async ({ server, person }) => {
  const ana = await person();
  await countTones(ana);
  await practising(server, ana);
  await ana.play(solution(4).slice(0, 14));
  expect(await ana.page.evaluate("tones")).toBeGreaterThan(0);
  await ana.press("Turn sound off");
  await ana.page.reload();
  await ana.play(solution(4).slice(0, 14));
  expect(await ana.page.evaluate("tones")).toBe(0);
});

test("a palm that comes and goes during a drag changes nothing, and two thumbs still tap", async ({
  server,
  person,
}) => {
  const cy = await practising(server, await person(PHONE));
  const [left, middle, right] = await Promise.all([0, 1, 2].map((peg) => cy.centreOf(peg)));
  const touch = await touchscreenOf(cy);
  const [finger, palm] = [(spot) => ({ ...spot, id: 1 }), (spot) => ({ ...spot, id: 2 })];
  const onTheWay = finger({ x: left.x + 30, y: left.y - 60 });
  await touch("touchStart", finger(left));
  await touch("touchMove", onTheWay);
  await touch("touchStart", onTheWay, palm(right));
  await touch("touchEnd", palm(right));
  await touch("touchMove", finger(middle));
  await touch("touchEnd");
  await expect(cy.peg(1)).toHaveAccessibleName("Middle peg: from the top, 1");
  await expect(cy.region("Your run")).toContainText("1 move ");

  await touch("touchStart", { ...left, id: 1 });
  await touch("touchStart", { ...left, id: 1 }, { ...right, id: 2 });
  await touch("touchEnd");
  await expect(cy.peg(2)).toHaveAccessibleName(/from the top, 2$/);
  await expect(cy.region("Your run")).toContainText("2 moves");
});

test("dragging alone on a phone makes sound", async ({ server, person }) => {
  const cy = await person(PHONE);
  await countTones(cy);
  await practising(server, cy);
  const touch = await touchscreenOf(cy);
  for (const [from, to] of solution(4).slice(0, 14)) {
    await touch("touchStart", await cy.centreOf(from));
    await touch("touchMove", await cy.centreOf(to));
    await touch("touchEnd");
  }
  await expect(cy.region("Your run")).toContainText("14 moves");
  await expect.poll(() => cy.page.evaluate("tones")).toBeGreaterThan(0);
});
