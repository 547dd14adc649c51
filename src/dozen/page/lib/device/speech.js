/** Speaking, with a voice of the device's own. One on the network would be sent the player's cards. */

import { redraw } from "../dom.js";
import { settings } from "../settings.js";

/** Bots can outrun a voice, so the oldest lines that wait are dropped. */
const MOST_WAITING = 8;

export const canSpeak = "speechSynthesis" in window;

/** The first is being said, if any is. @type {string[]} */
let lines = [];
/** Held, since a browser may forget an utterance that nothing refers to. @type {object | null} */
let saying = null;
/** Whether the browser has let this page speak. */
let isAllowed = false;

export function localVoice() {
  const voices = speechSynthesis.getVoices().filter((voice) => voice.localService && voice.lang.startsWith("en"));
  return voices.find((voice) => voice.default) ?? voices.at(0);
}

/** @param {string[]} more */
export function say(...more) {
  if (!canSpeak) return;
  const current = lines.splice(0, saying ? 1 : 0);
  lines = [...current, ...[...lines, ...more].slice(-MOST_WAITING)];
  const voice = localVoice();
  if (saying || !lines.length || !voice) return;
  const line = Object.assign(new SpeechSynthesisUtterance(lines[0]), { lang: voice.lang, voice });
  line.onstart = () => (isAllowed = true);
  line.onerror = ({ error }) => error === "not-allowed" || finish(line);
  line.onend = () => {
    isAllowed = true;
    finish(line);
  };
  saying = line;
  speechSynthesis.speak(line);
}

/** @param {object} line */
function finish(line) {
  if (saying !== line) return;
  [lines, saying] = [lines.slice(1), null];
  say();
}

export function hush() {
  [lines, saying] = [[], null];
  if (canSpeak) speechSynthesis.cancel();
}

/** WebKit drops an utterance without a word, until one is spoken inside a tap. So each tap tries again. */
function askAgain() {
  if (isAllowed || !settings.speech) return;
  const unsaid = lines.length ? lines : [" "];
  hush();
  say(...unsaid);
}

if (canSpeak) {
  addEventListener("click", askAgain, true);
  speechSynthesis.addEventListener("voiceschanged", () => {
    say();
    redraw();
  });
}
