import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const BINARY = process.env.HANOI_BINARY ?? fileURLToPath(new URL("../../../target/debug/hanoi-race", import.meta.url));

/** The real binary, on a free loopback port and a data folder of its own. */
export class Server {
  port = 0;
  #dataDir;
  #flags;
  #process;

  static async start(flags = []) {
    const server = new Server();
    server.#flags = flags;
    server.#dataDir = await mkdtemp(join(tmpdir(), "hanoi-race-"));
    await server.run();
    return server;
  }

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** After a kill, it comes back on the same port and folder. */
  async run() {
    const flags = ["--listen", `127.0.0.1:${this.port}`, "--data-dir", this.#dataDir, ...this.#flags];
    this.#process = spawn(BINARY, flags);
    let log = "";
    this.#process.stderr.on("data", (text) => {
      log += text;
    });
    this.port = await new Promise((resolve, reject) => {
      createInterface(this.#process.stdout).on("line", (line) => {
        const port = /http:\/\/[^\s/]+:(\d+)/.exec(line)?.[1];
        if (port) resolve(Number(port));
      });
      this.#process.on("error", reject).on("close", () => reject(new Error(`The server ended at once:\n${log}`)));
    });
  }

  async kill(signal = "SIGKILL") {
    if (this.#process.kill(signal)) await once(this.#process, "close");
  }

  /** Stops the process, until the returned function is called. */
  pause() {
    this.#process.kill("SIGSTOP");
    return () => this.#process.kill("SIGCONT");
  }

  async dispose() {
    await this.kill();
    await rm(this.#dataDir, { recursive: true, force: true });
  }

  async api(path, body) {
    const post = body && {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    };
    return (await fetch(`${this.url}/api/${path}`, post)).json();
  }

  /** The first to join it becomes its host. */
  async createRoom(settings = {}) {
    return (await this.api("rooms", { disks: 3, ...settings })).code;
  }
}
