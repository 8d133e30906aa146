import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import WebSocket from "ws";

/** A player on a bare socket, to fill a room without a browser for each. */
export class Bot {
  #socket;
  #run;

  static async join(server, code, name) {
    const bot = new Bot();
    bot.name = name;
    bot.#socket = new WebSocket(`ws://127.0.0.1:${server.port}/ws/${code}`);
    bot.#socket.on("message", (text) => {
      const message = JSON.parse(text);
      bot.room = message.room ?? bot.room;
      if (message.type === "welcome") bot.id = message.you;
      if (message.type === "error") bot.error = message.code;
    });
    // Every test ends by killing its server.
    bot.#socket.on("error", () => {});
    await once(bot.#socket, "open");
    bot.send({ type: "join", role: "player", name });
    await once(bot.#socket, "message");
    expect(bot.error).toBeUndefined();
    return bot;
  }

  /** In order, so that their seats are too. */
  static async crowd(server, code, count) {
    const bots = [];
    for (let number = 1; number <= count; number++) bots.push(await Bot.join(server, code, `Pupil ${number}`));
    return bots;
  }

  send(message) {
    this.#socket.send(JSON.stringify(message));
  }

  /** Waits for the race to be on, then carries on its run at a pace that is not machine speed. */
  async play(moves, paceMs = 40) {
    await expect.poll(() => this.room.phase, { intervals: [50] }).toBe("racing");
    const { race } = this.room;
    if (this.#run?.race !== race) this.#run = { race, n: 0, began: performance.now() };
    for (const [from, to] of moves) {
      const n = ++this.#run.n;
      this.send({
        type: "move",
        race,
        n,
        from,
        to,
        at_ms: n === 1 ? 0 : Math.round(performance.now() - this.#run.began),
      });
      await sleep(paceMs);
    }
  }

  disconnect() {
    this.#socket.close();
  }
}
