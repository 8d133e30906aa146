import { signal } from "@preact/signals";
import { serverInfo } from "../platform/api";

/** Longer than the longest pause between two tries of the socket. */
const LOOK_EVERY_MS = 5000;

/**
 * A browser does not say why a socket failed. If none gets through while the server answers HTTP twice running, the
 * network is in the way. One answer could be from a server that has only just come back.
 */
export class BlockDetector {
  readonly blocked = signal(false);
  private timer?: number;

  /** When a socket is tried. */
  start() {
    if (this.timer !== undefined) return;
    let answers = 0;
    const timer = setInterval(async () => {
      const { value } = await serverInfo();
      answers = value ? answers + 1 : 0;
      if (this.timer === timer) this.blocked.value = answers >= 2;
    }, LOOK_EVERY_MS);
    this.timer = timer;
  }

  /** When a socket has carried a message, or none is wanted any more. */
  stop() {
    clearInterval(this.timer);
    this.timer = undefined;
    this.blocked.value = false;
  }
}
