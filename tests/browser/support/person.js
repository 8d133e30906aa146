import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";

const PEGS = [/^Left peg/, /^Middle peg/, /^Right peg/];
/** Keeps a run under the 40 moves a second that would be marked as machine speed. */
const HUMAN_PACE_MS = 30;

/** Someone at a page, who knows it only by its accessible names. */
export class Person {
  constructor(page) {
    this.page = page;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Presses buttons in turn, each in the topmost dialog if one is open. */
  async press(...names) {
    for (const name of names) await this.#scope().getByRole("button", { name, exact: true }).click();
  }

  #scope() {
    return this.page.locator("body, dialog[open]").last();
  }

  sees(text) {
    return expect(this.page.getByText(text).filter({ visible: true }).first()).toBeVisible();
  }

  peg(index) {
    return this.page.getByRole("button", { name: PEGS[index] });
  }

  region(name) {
    return this.page.getByRole("region", { name, exact: true });
  }

  /** The live board of another player. */
  card(name) {
    return this.page.getByRole("article").filter({ has: this.page.getByText(name, { exact: true }) });
  }

  get players() {
    return this.page.getByRole("list", { name: "Players" }).getByRole("listitem");
  }

  get results() {
    return this.page.getByRole("table", { name: "Results" }).locator("tbody tr");
  }

  async clockSeconds() {
    const text = await this.page.getByRole("timer", { name: "Your clock" }).textContent();
    return text.split(":").reduce((total, part) => total * 60 + Number(part), 0);
  }

  /** Opens practice on this many disks. */
  async practise(origin, disks = 3) {
    await this.page.goto(`${origin}/practice`);
    await this.choose(`${disks} disks`);
  }

  /** Returns the room's link. */
  async createRoom(origin, name, disks = 3) {
    await this.page.goto(origin);
    if (name) await this.page.getByLabel("Your name").fill(name);
    else await this.page.getByLabel("Host without racing").check();
    await this.press("Create room");
    await this.choose(`${disks} disks`);
    return this.page.url();
  }

  async choose(option) {
    const radio = this.page.getByRole("radio", { name: option });
    await radio.click();
    await expect(radio).toBeChecked();
  }

  async join(link, name) {
    await this.page.goto(link);
    await this.enterAs(name);
    await expect(this.button("Menu")).toBeVisible();
  }

  async enterAs(name) {
    await this.page.getByLabel("Your name").fill(name);
    await this.press("Join");
  }

  /** Waits for a board that is timed, which the lobby's warm-up is not. */
  async ready() {
    await expect(this.region("Your run")).toBeVisible();
    await expect(this.peg(0)).toBeEnabled();
  }

  async play(moves, by = "keys") {
    await this.ready();
    const spots = await Promise.all(PEGS.map((_, index) => this.centreOf(index)));
    const { keyboard, mouse, touchscreen } = this.page;
    for (const move of moves) {
      const [from, to] = move.map((peg) => spots[peg]);
      if (by === "keys") for (const peg of move) await keyboard.press(`${peg + 1}`);
      if (by === "mouse") for (const { x, y } of [from, to]) await mouse.click(x, y);
      if (by === "touch") for (const { x, y } of [from, to]) await touchscreen.tap(x, y);
      if (by === "drag") {
        await mouse.move(from.x, from.y);
        await mouse.down();
        await mouse.move(to.x, to.y);
        await mouse.up();
      }
      await sleep(HUMAN_PACE_MS);
    }
  }

  async centreOf(peg) {
    const { x, y, width, height } = await this.peg(peg).boundingBox();
    return { x: x + width / 2, y: y + height * 0.7 };
  }

  /** What a Copy button put on the clipboard, found by pasting, which works on plain HTTP too. */
  async copied(button) {
    await this.press(button);
    const pad = await this.page.context().newPage();
    await pad.setContent("<textarea></textarea>");
    await pad.getByRole("textbox").press("ControlOrMeta+V");
    const text = await pad.getByRole("textbox").inputValue();
    await pad.close();
    return text;
  }
}
