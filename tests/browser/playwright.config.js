import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/launch.js";

export default defineConfig({
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  // Generous, since these only bound a failure: every wait ends when its condition holds.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { actionTimeout: 20_000, launchOptions },
});
