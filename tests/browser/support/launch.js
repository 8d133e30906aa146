import which from "which";

const onPath = (name) => which.sync(name, { nothrow: true });
const executablePath =
  process.env.CHROMIUM ?? ["chromium", "chromium-browser", "google-chrome"].map(onPath).find(Boolean);
if (!executablePath) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to its path.");

export const launchOptions = {
  executablePath,
  // A name that is not localhost gives the page what a LAN does: no secure context.
  args: ["--host-resolver-rules=MAP hanoi.test 127.0.0.1", "--no-proxy-server"],
};
