import { expect } from "@playwright/test";
import { Person } from "./person.js";

async function choose(host, name) {
  await host.press("Host");
  await host.page.getByRole("dialog").getByRole("list").getByText(name, { exact: true }).click();
}

export async function handOver(host, name) {
  await choose(host, name);
  await host.press("Make host", "Hand over");
  await expect(host.page.getByRole("dialog")).toHaveCount(0);
}

/** Chooses a player in the Host menu, and presses these buttons. */
export async function manage(host, name, ...buttons) {
  await choose(host, name);
  await host.press(...buttons);
  await expect(host.page.getByRole("dialog")).toHaveCount(1);
  await host.press("Close");
}

export async function openBigScreen(host) {
  const opened = host.page.context().waitForEvent("page");
  await host.press("Host", "Open big screen", "Close");
  return new Person(await opened);
}
