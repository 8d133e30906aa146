const ACKNOWLEDGED_WITHIN_MS = 2000;

/** Moves that go unanswered mean a dead socket, long before the browser notices. */
export class Watchdog {
  private timer?: number;

  constructor(
    private readonly isWaiting: () => boolean,
    private readonly giveUp: () => void,
  ) {}

  /** After a move. An earlier move's deadline stands. */
  arm() {
    if (!this.isWaiting()) return;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      if (this.isWaiting()) this.giveUp();
    }, ACKNOWLEDGED_WITHIN_MS);
  }

  /** After an answer. */
  restart() {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.arm();
  }
}
