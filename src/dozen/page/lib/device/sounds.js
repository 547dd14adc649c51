/** Quiet sounds, made on the spot. */

import { settings } from "../settings.js";

/**
 * For each sound: the pitches in hertz, the seconds between them, how long each rings, and how
 * loud.
 */
const SOUNDS = {
  card: { pitches: [190], gap: 0, ring: 0.06, volume: 0.09 },
  turn: { pitches: [659, 880], gap: 0.1, ring: 0.35, volume: 0.04 },
  refusal: { pitches: [196, 165], gap: 0.08, ring: 0.12, volume: 0.05 },
  chat: { pitches: [988], gap: 0, ring: 0.15, volume: 0.03 },
  win: { pitches: [523, 659, 784, 1047], gap: 0.12, ring: 0.5, volume: 0.05 },
};

/** A sound that can't start within this time would come after what it is about. */
const LATEST_MS = 300;

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof SOUNDS} name */
export async function sound(name) {
  // Browsers allow no sound before the first touch.
  if (!settings.sound || !(audio || navigator.userActivation?.hasBeenActive)) return;
  const asked = performance.now();
  const ready = await wake();
  if (ready && performance.now() - asked < LATEST_MS) play(ready, name);
}

/** An iPhone stops the audio when it locks or rings, and may only let a touch start it again. */
async function wake() {
  audio ??= new AudioContext();
  if (audio.state !== "running") await audio.resume().catch(() => {});
  return audio.state === "running" && audio;
}

for (const gesture of ["touchend", "click", "keydown"])
  addEventListener(gesture, () => settings.sound && wake(), { capture: true, passive: true });

/** @param {AudioContext} audio @param {keyof typeof SOUNDS} name */
function play(audio, name) {
  const { pitches, gap, ring, volume } = SOUNDS[name];
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * gap;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio, { gain: volume });
    fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.0001, start + ring);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}
