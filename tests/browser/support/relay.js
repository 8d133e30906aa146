import { once } from "node:events";
import { connect, createServer } from "node:net";

/** The network between one browser and the server, which a test can break. */
export class Relay {
  #links = new Set();
  #down = false;
  #listener;
  /** Changes what the server sends, chunk by chunk. Returning nothing loses the chunk and kills its connection. */
  fromServer = (chunk) => chunk;

  /** What a filter does to a WebSocket's handshake: "refuse" or "hang". */
  filter;

  static async to(server) {
    const relay = new Relay();
    relay.#listener = createServer((browser) => relay.#carry(browser, server.port)).listen(0, "127.0.0.1");
    await once(relay.#listener, "listening");
    relay.url = `http://127.0.0.1:${relay.#listener.address().port}`;
    return relay;
  }

  #carry(browser, port) {
    if (this.#down) return browser.destroy();
    const server = connect(port, "127.0.0.1");
    const link = { browser, silent: false, end: () => browser.destroy() && server.destroy() };
    this.#links.add(link);
    browser.on("data", (chunk) => {
      if (this.filter && chunk.includes("Upgrade: websocket")) {
        if (this.filter === "refuse") browser.end("HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n");
      } else if (!link.silent) server.write(chunk);
    });
    server.on("data", (chunk) => {
      if (link.silent) return;
      const passed = this.fromServer(chunk);
      if (passed) browser.write(passed);
      else link.end();
    });
    for (const [side, other] of [
      [browser, server],
      [server, browser],
    ]) {
      side.setNoDelay().on("error", link.end);
      side.on("close", () => link.silent || other.end());
    }
  }

  /** Closes every connection, and refuses new ones until `restore`. */
  drop() {
    this.#down = true;
    for (const link of this.#links) link.end();
  }

  restore() {
    this.#down = false;
  }

  /** Holds back what the browser sends, until the returned function is called. */
  stall() {
    for (const { browser } of this.#links) browser.pause();
    return () => {
      for (const { browser } of this.#links) browser.resume();
    };
  }

  /** Leaves the present connections open but dead, as a phone's are after sleep. New ones work. */
  silence() {
    for (const link of this.#links) link.silent = true;
  }

  dispose() {
    this.drop();
    this.#listener.close();
  }
}
