// What the page uses although its oldest browsers lack it. Each is optional, or has a polyfill.

interface WakeLockSentinel {
  release(): Promise<void>;
}

interface Navigator {
  readonly wakeLock?: { request(): Promise<WakeLockSentinel> };
}

interface HTMLDialogElement {
  showModal(): void;
  close(): void;
}
