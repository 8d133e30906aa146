import { expect, NETWORK_ERRORS, test } from "./support/fixtures.js";
import { launchOptions } from "./support/launch.js";

test.use({
  expectedErrors: NETWORK_ERRORS,
  launchOptions: { ...launchOptions, ignoreDefaultArgs: ["--hide-scrollbars"] },
});

test("a press on the backdrop closes a dialog, and one on its scroll bar does not", async ({ server, person }) => {
  const ana = await person({ viewport: { width: 1000, height: 500 } });
  await ana.createRoom(server.url, "Ana");
  await ana.press("Host");
  const dialog = ana.page.getByRole("dialog");
  const { x, y, width, height } = await dialog.boundingBox();
  await ana.page.mouse.click(x + width - 8, y + height - 50);
  await expect.poll(() => dialog.evaluate((element) => element.scrollTop)).toBeGreaterThan(0);
  await ana.page.mouse.click(x + width + 8, y + height - 50);
  await expect(dialog).toBeHidden();
});

test("a setting that could not be sent goes back to what the room has", async ({ relay, person }) => {
  const ana = await person();
  await ana.createRoom(relay.url, "Ana");
  relay.drop();
  await ana.sees("Offline");
  await ana.page.getByRole("radio", { name: "9 disks" }).click();
  await expect(ana.page.getByRole("radio", { name: "3 disks" })).toBeChecked();
  await ana.press("Host");
  await ana.page.getByLabel("Lock the room").click();
  await expect(ana.page.getByLabel("Lock the room")).not.toBeChecked();
  await ana.page.getByLabel("Time limit").selectOption("2 minutes");
  await expect(ana.page.getByLabel("Time limit")).toHaveValue("0");
});
