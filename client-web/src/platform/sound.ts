// Short synthesised sounds, each with its vibration. One mute silences both.

import { muted } from "./preferences";

let audio: AudioContext | undefined;

// Browsers allow sound and vibration only once the person has touched the page. A drag makes no click.
for (const gesture of ["pointerup", "touchend", "click", "keyup"]) {
  addEventListener(gesture, () => {
    if (muted.value) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") void audio.resume();
  });
}

function play(notes: number[], noteSeconds: number, vibrationMs: number[] = []) {
  if (muted.value || audio?.state !== "running") return;
  if (vibrationMs.length > 0) navigator.vibrate?.(vibrationMs);
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * noteSeconds * 0.5;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.14, start).exponentialRampToValueAtTime(0.001, start + noteSeconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + noteSeconds);
  }
}

/** A pentatonic scale, lower for larger disks, so that any solution makes a tune. */
const DISK_NOTES = [880, 784, 659, 587, 523, 440, 392, 330, 294, 262];

export const sound = {
  land: (disk: number) => play(DISK_NOTES.slice(disk - 1, disk), 0.12, [8]),
  refuse: () => play([165, 139], 0.14, [30, 40, 30]),
  count: () => play([440], 0.16),
  go: () => play([880], 0.4, [80]),
  finish: () => play([523, 659, 784, 1047], 0.24, [40, 40, 120]),
};
