/** Runs in the page: notes every frame, and for each tap whether the next frame showed it, and when that was done. */
export function recordFrames() {
  const frames = [];
  const taps = [];
  window.recording = { frames, taps };
  requestAnimationFrame(function note(now) {
    frames.push(now);
    requestAnimationFrame(note);
  });
  const isLifted = () => document.querySelector(".play-board .lifted") !== null;
  const onTap = ({ timeStamp }) => {
    const before = isLifted();
    requestAnimationFrame(() => {
      const shown = isLifted() !== before;
      // A message posted during a frame is handled once that frame has been painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => taps.push({ shown, ms: performance.now() - timeStamp });
      port2.postMessage(null);
    });
  };
  addEventListener("pointerdown", onTap, { capture: true });
}

const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)].toFixed(0);

export function report({ frames, taps }) {
  const gaps = frames.slice(1).map((at, index) => at - frames[index]);
  const rate = `${((1000 * gaps.length) / (frames.at(-1) - frames[0])).toFixed(0)} fps, p95 frame ${quantile(gaps, 0.95)} ms`;
  if (taps.length === 0) return rate;
  const delays = taps.map(({ ms }) => ms);
  const shown = `${taps.filter(({ shown }) => shown).length} of ${taps.length} taps in the next frame`;
  return `${rate}; ${shown}, painted after ${quantile(delays, 0.5)} ms (p95 ${quantile(delays, 0.95)})`;
}
