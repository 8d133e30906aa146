// Firefox races WebKit on the real server, by click, drag and keys, with a reload on the way.
// Run `xvfb-run npm run other-browsers`; screenshots go to test-results/.

import { mkdir, writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { Server } from "../support/server.js";
import { solution } from "../support/solution.js";
import { firefox } from "./firefox.js";
import { webkit } from "./webkit.js";

const eventually = (read) => expect.poll(read, { timeout: 20_000 });
const sees = (browser, text) => eventually(() => browser.evaluate(() => document.body.textContent)).toMatch(text);

/** The middle of the field, or of the button whose name begins so. */
async function find(browser, name) {
  const locate = (name) => {
    const target = [...document.querySelectorAll("button:not([aria-disabled=true]), input")].find((control) =>
      (control.labels[0]?.textContent ?? control.getAttribute("aria-label") ?? control.textContent).startsWith(name),
    );
    target?.scrollIntoView({ block: "nearest" });
    const box = target?.getBoundingClientRect();
    return box ? { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) } : null;
  };
  await eventually(() => browser.evaluate(locate, name)).not.toBeNull();
  return browser.evaluate(locate, name);
}

async function click(browser, name) {
  const spot = await find(browser, name);
  await browser.drag(spot, spot);
}

async function enter(browser, url, name, button) {
  await browser.goto(url);
  await click(browser, "Your name");
  await browser.type(name);
  await click(browser, button);
  await sees(browser, /Warm up/);
}

async function play(browser, moves) {
  await sees(browser, /fewest 15/);
  const pegs = [];
  for (const name of ["Left peg", "Middle peg", "Right peg"]) pegs.push(await find(browser, name));
  for (const [index, [from, to]] of moves.entries()) {
    if (index % 3 === 0) await browser.type(`${from + 1}${to + 1}`);
    if (index % 3 === 1) await browser.drag(pegs[from], pegs[to]);
    if (index % 3 === 2) for (const peg of [from, to]) await browser.drag(pegs[peg], pegs[peg]);
    await sleep(50);
  }
}

const server = await Server.start();
const browsers = {};
async function photograph(screen) {
  await mkdir("test-results", { recursive: true });
  for (const [name, browser] of Object.entries(browsers)) {
    await writeFile(`test-results/${name}-${screen}.png`, await browser.screenshot());
  }
}

try {
  browsers.firefox = await firefox();
  browsers.webkit = await webkit();
  const both = Object.values(browsers);
  const [host, guest] = both;
  await enter(host, server.url, "firefox", "Create room");
  const link = await host.evaluate(() => location.href);
  await enter(guest, link, "webkit", "Join");
  for (const browser of both) {
    await click(browser, "Copy link");
    await sees(browser, /Copied/);
  }
  await photograph("lobby");

  await click(host, "Start race");
  for (const browser of both) await play(browser, solution(4).slice(0, 9));
  await photograph("race");
  for (const browser of both) {
    await browser.evaluate(() => {
      document.body.replaceChildren();
      location.reload();
    });
    await play(browser, solution(4).slice(9));
  }
  for (const browser of both) await sees(browser, /Next race.*15Perfect.*15Perfect/s);
  await photograph("results");
  for (const { version } of both) console.log(`${version} finished in 15 moves.`);
} finally {
  await Promise.all([...Object.values(browsers).map((browser) => browser.close()), server.dispose()]);
}
