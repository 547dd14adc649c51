/** Quiet sounds, made on the spot. */

import { isStill, settings } from "../settings.js";

/**
 * @typedef {object} Sound
 * @property {number[]} pitches in hertz
 * @property {number} gap the seconds between them
 * @property {number} ring how long each lasts
 * @property {number} volume
 * @property {OscillatorType} [wave]
 * @property {number} [slide] what each pitch is multiplied by as it rings
 * @property {number[]} [buzz] milliseconds of vibration, and of rest
 */

/** @satisfies {Record<string, Sound>} */
const SOUNDS = {
  card: { pitches: [262], gap: 0, ring: 0.11, volume: 0.09 },
  draw: { pitches: [150], gap: 0, ring: 0.08, volume: 0.08, slide: 1.6 },
  riffle: { pitches: [170, 190, 175, 205, 185, 220], gap: 0.045, ring: 0.035, volume: 0.07 },
  turn: { pitches: [659, 880], gap: 0.1, ring: 0.35, volume: 0.04 },
  refusal: { pitches: [196, 165], gap: 0.08, ring: 0.12, volume: 0.05 },
  chat: { pitches: [988], gap: 0, ring: 0.15, volume: 0.03 },
  loom: { pitches: [110, 117, 110, 117], gap: 0.16, ring: 0.22, volume: 0.03, wave: "sawtooth" },
  sweep: { pitches: [392, 494, 587, 784, 988, 1175], gap: 0.05, ring: 0.25, volume: 0.05, buzz: [15, 35, 15, 35, 40] },
  sparkle: { pitches: [1319, 1568, 2093, 1760, 2637], gap: 0.07, ring: 0.45, volume: 0.03, wave: "sine", buzz: [20] },
  swirl: { pitches: [330, 440, 330], gap: 0.13, ring: 0.2, volume: 0.05, wave: "sine", slide: 2, buzz: [20, 60, 20] },
  slam: { pitches: [165, 123], gap: 0.16, ring: 0.35, volume: 0.12, slide: 0.5, buzz: [90] },
  burst: { pitches: [98, 880, 698, 880, 698], gap: 0.13, ring: 0.2, volume: 0.025, wave: "square", slide: 0.9, buzz: [120, 50, 40, 50, 40] },
  win: { pitches: [523, 659, 784, 1047, 784, 1047, 1319], gap: 0.12, ring: 0.5, volume: 0.05, buzz: [40, 60, 40, 60, 140] },
  ceremony: { pitches: [262, 262, 330, 330, 392, 392, 392, 523, 1047], gap: 0.4, ring: 0.9, volume: 0.06 },
  end: { pitches: [523, 440, 392], gap: 0.16, ring: 0.5, volume: 0.04 },
};

/** Semitones: a scale in which no two notes clash. */
const STEPS = [0, 0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

/** How many semitones higher the `nth` card in a row sounds. @param {number} nth */
export function climb(nth) {
  return STEPS[Math.min(nth, STEPS.length - 1)];
}

/** A sound that can't start within this time would come after what it is about. */
const LATEST_MS = 300;

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof SOUNDS} name @param {number} [semitones] how much higher */
export async function sound(name, semitones = 0) {
  // Browsers allow no sound before the first touch.
  if (!settings.sound || !(audio || navigator.userActivation?.hasBeenActive)) return;
  const asked = performance.now();
  const ready = await wake();
  if (ready && performance.now() - asked < LATEST_MS) play(ready, SOUNDS[name], semitones);
}

/** An iPhone stops the audio when it locks or rings, and may only let a touch start it again. */
async function wake() {
  audio ??= new AudioContext();
  if (audio.state !== "running") await audio.resume().catch(() => {});
  return audio.state === "running" && audio;
}

for (const gesture of ["touchend", "click", "keydown"])
  addEventListener(gesture, () => settings.sound && wake(), { capture: true, passive: true });

/** @param {AudioContext} audio @param {Sound} sound @param {number} semitones */
function play(audio, { pitches, gap, ring, volume, wave = "triangle", slide = 1, buzz }, semitones) {
  if (buzz && !isStill() && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(buzz);
  for (const [index, pitch] of pitches.entries()) {
    const frequency = pitch * 2 ** (semitones / 12);
    const start = audio.currentTime + index * gap;
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    tone.frequency.setValueAtTime(frequency, start).exponentialRampToValueAtTime(frequency * slide, start + ring);
    const fade = new GainNode(audio, { gain: volume });
    fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.0001, start + ring);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}
