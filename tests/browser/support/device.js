/**
 * Gives a page the clocks of a real device. `setDate` moves its calendar for good, and `sleep` stops the page, with
 * `performance.now()` and event times standing still meanwhile.
 */
export async function withClocks({ page }) {
  await page.addInitScript(() => {
    const [date, monotonic] = [Date.now, performance.now.bind(performance)];
    const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    let sleptMs = 0;
    Date.now = () => date() + Number(window.name);
    performance.now = () => monotonic() - sleptMs;
    Object.defineProperty(Event.prototype, "timeStamp", {
      get() {
        return stamp.call(this) - sleptMs;
      },
    });
    window.sleepFor = (ms) => {
      const began = monotonic();
      while (monotonic() < began + ms);
      sleptMs += ms;
    };
  });
  return {
    setDate: (aheadMs) => page.evaluate((ms) => Object.assign(window, { name: ms }) && undefined, aheadMs),
    sleep: (ms) => page.evaluate((ms) => sleepFor(ms), ms),
  };
}

/** Every message that the page sends from now on, with the time `at` which it went. */
export function recordSent({ page }) {
  const sent = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => sent.push({ ...JSON.parse(payload), at: performance.now() })),
  );
  return sent;
}

export function blockStorage({ page }) {
  return page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  });
}
