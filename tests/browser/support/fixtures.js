import { test as base, expect } from "@playwright/test";
import { Person } from "./person.js";
import { Relay } from "./relay.js";
import { Server } from "./server.js";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

/** What the browser itself logs when a test breaks the network, or opens a link that leads nowhere. */
export const NETWORK_ERRORS = /WebSocket connection to|Failed to load resource/;

export const test = base.extend({
  serverFlags: [[], { option: true }],
  expectedErrors: [undefined, { option: true }],

  server: async ({ serverFlags }, use) => {
    const server = await Server.start(serverFlags);
    await use(server);
    await server.dispose();
  },

  relay: async ({ server }, use) => {
    const relay = await Relay.to(server);
    await use(relay);
    relay.dispose();
  },

  /** Makes a person with a device of their own. Any error in any of their consoles fails the test. */
  person: async ({ browser, expectedErrors, server: _outlivesThePages }, use) => {
    const contexts = [];
    const errors = [];
    await use(async (device = DESKTOP) => {
      const context = await browser.newContext(device);
      contexts.push(context);
      context.on("weberror", (error) => errors.push(error.error().stack));
      context.on("console", (message) => {
        if (message.type() === "error" && !expectedErrors?.test(message.text())) errors.push(message.text());
      });
      return new Person(await context.newPage());
    });
    const seen = [...errors];
    await Promise.all(contexts.map((context) => context.close()));
    expect(seen).toEqual([]);
  },
});

export const anotherTab = async ({ page }) => new Person(await page.context().newPage());

export const codeOf = (link) => link.split("/").at(-1);

export { expect };
