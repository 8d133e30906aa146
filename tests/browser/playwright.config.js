import { defineConfig } from "@playwright/test";
import which from "which";

const onPath = (name) => which.sync(name, { nothrow: true });
const chromium = process.env.CHROMIUM ?? ["chromium", "chromium-browser", "google-chrome"].map(onPath).find(Boolean);
if (!chromium) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to its path.");

export default defineConfig({
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  // Generous, since these only bound a failure: every wait ends when its condition holds.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: chromium,
      // A name that is not localhost gives the page what a LAN does: no secure context.
      args: ["--host-resolver-rules=MAP hanoi.test 127.0.0.1", "--no-proxy-server"],
    },
  },
});
