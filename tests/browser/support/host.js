import { expect } from "@playwright/test";
import { Person } from "./person.js";

/** Chooses a player in the Host menu, and presses these buttons. */
export async function manage(host, name, ...buttons) {
  await host.press("Host");
  await host.page.getByRole("dialog").getByRole("list").getByText(name, { exact: true }).click();
  await host.press(...buttons);
  await expect(host.page.getByRole("dialog")).toHaveCount(1);
  await host.press("Close");
}

export async function openBigScreen(host) {
  const opened = host.page.context().waitForEvent("page");
  await host.press("Host", "Open big screen", "Close");
  return new Person(await opened);
}
