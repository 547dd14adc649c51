/** Speaking, with a voice of the device's own. One on the network would be sent the player's cards. */

import { locale } from "../language/translate.js";

/** Bots can outrun a voice, so the oldest lines that wait are dropped. */
const MOST_WAITING = 8;

export const canSpeak = "speechSynthesis" in window;

/** The first is being said, if any is. @type {string[]} */
let lines = [];
/** Held, since a browser may forget an utterance that nothing refers to. @type {object | null} */
let saying = null;
/** Whether the browser has let this page speak. */
let isAllowed = false;

/** One that speaks the page's language, and if possible its reader's own variety. */
export function localVoice() {
  // Android writes es_MX.
  const tagOf = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.replaceAll("_", "-");
  const wanted = new Intl.Locale(locale()).maximize();
  const voices = speechSynthesis.getVoices().filter((voice) => voice.localService && tagOf(voice).split("-")[0] === wanted.language);
  return voices.find((voice) => voice.default) ?? voices.find((voice) => tagOf(voice) === `${wanted.language}-${wanted.region}`) ?? voices.at(0);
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

/**
 * WebKit drops an utterance without a word, until one is spoken inside a tap. So until then each
 * tap tries again, with a blank if there is nothing to say yet.
 * @param {() => boolean} isWanted
 */
export function speakWhenAllowed(isWanted) {
  if (!canSpeak) return;
  const tryAgain = () => {
    if (isAllowed || !isWanted()) return;
    const unsaid = lines.length ? lines : [" "];
    hush();
    say(...unsaid);
  };
  addEventListener("click", tryAgain, true);
  speechSynthesis.addEventListener("voiceschanged", () => say());
}
