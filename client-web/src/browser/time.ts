import { signal } from "@preact/signals";

/** The monotonic time, which makes whoever reads it update at this period. It ticks only while it has readers. */
function ticking(periodMs: number) {
  let timer: number | undefined;
  const ticks = signal(0, {
    watched() {
      timer = setInterval(() => ticks.value++, periodMs);
    },
    unwatched: () => clearInterval(timer),
  });
  return () => {
    ticks.value;
    return performance.now();
  };
}

export const nowByFrames = ticking(33);
export const nowByTenths = ticking(100);
export const nowBySeconds = ticking(1000);
