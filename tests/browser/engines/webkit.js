import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** WebKitGTK, through the few WebDriver commands that a race needs. */
export async function webkit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  process.on("exit", () => driver.kill());
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await expect(() => call("GET", "status")).toPass({ timeout: 10_000 });
  const { sessionId, capabilities } = await call("POST", "session", { capabilities: {} });
  const session = `session/${sessionId}`;
  const act = (type, actions) => call("POST", `${session}/actions`, { actions: [{ type, id: type, actions }] });
  await call("POST", `${session}/window/rect`, { width: 1000, height: 800 });
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    goto: (url) => call("POST", `${session}/url`, { url }),
    evaluate: (script, ...args) =>
      call("POST", `${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    type: (text) =>
      act(
        "key",
        [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      ),
    drag: (from, to) =>
      act("pointer", [
        { type: "pointerMove", ...from },
        { type: "pointerDown", button: 0 },
        { type: "pointerMove", ...to },
        { type: "pointerUp", button: 0 },
      ]),
    screenshot: async () => Buffer.from(await call("GET", `${session}/screenshot`), "base64"),
    async close() {
      await call("DELETE", session);
      driver.kill();
    },
  };
}
