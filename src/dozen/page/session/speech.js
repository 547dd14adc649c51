/** Reads moves aloud, with the browser's own voice. */

/** @import { LiveGame } from "../screens/table/game.js" */
/** @import { Entry } from "../lib/types.js" */
import { settings } from "../lib/settings.js";
import { isMyTurn } from "../lib/device/alerts.js";
import { mild } from "../lib/titles.js";

/** @type {Record<string, string>} */
const WORDS = { A: "ace", J: "jack", Q: "queen", K: "king", "♣": "clubs", "♦": "diamonds", "♥": "hearts", "♠": "spades" };
/** Bots can outrun a voice, so the oldest lines that wait are dropped. */
const MOST_WAITING = 8;

export const canSpeak = "speechSynthesis" in window;

/** @type {string[]} */
let waiting = [];
/** Held, since a browser may forget an utterance that nothing refers to. @type {object | null} */
let saying = null;

/** @param {LiveGame} game */
export function readAloud(game) {
  let wasMyTurn = false;
  game.signal.addEventListener("abort", hush);
  game.watchers.push((entries) => {
    const { table, names } = game;
    const isTurnNew = isMyTurn(table.view) && (!wasMyTurn || entries.some((each) => each.text));
    wasMyTurn = isMyTurn(table.view);
    if (!settings.speech || game.signal.aborted) return;
    // Round a shared device everyone hears, so nothing is said that only its holder was shown.
    const isShared = (table.device?.length ?? 0) > 1;
    const isForAll = (/** @type {Entry} */ entry) =>
      entry.kind === "round" || (entry.kind === "move" && entry.seat !== table.seat);
    const isDiscreet = isShared && table.seat !== null; // under its cover it sees nothing private
    const heard = entries.filter((entry) => entry.text && (!isDiscreet || isForAll(entry)));
    const lines = heard.map((entry) => entry.text);
    if (isTurnNew && !isShared) lines.push(`Your turn. ${table.view.prompt}`);
    say(...lines.map((line) => names.fill(inWords(line))));
  });
}

/** @param {string[]} lines */
export function say(...lines) {
  if (!canSpeak) return;
  waiting = [...waiting, ...lines].slice(-MOST_WAITING);
  if (saying || !waiting.length) return;
  const line = new SpeechSynthesisUtterance(mild(`${waiting.shift()}`));
  line.lang = "en";
  // A voice that works over the network would be sent the player's cards.
  const isOwn = (/** @type {SpeechSynthesisVoice} */ voice) =>
    voice.localService && voice.lang.startsWith("en");
  const voices = speechSynthesis.getVoices().filter(isOwn);
  line.voice = voices.find((voice) => voice.default) ?? voices[0] ?? null;
  line.onend = line.onerror = () => {
    if (saying !== line) return;
    saying = null;
    say();
  };
  saying = line;
  speechSynthesis.speak(line);
}

export function hush() {
  [waiting, saying] = [[], null];
  if (canSpeak) speechSynthesis.cancel();
}

/** "Q♥" as "queen of hearts". @param {string} text */
function inWords(text) {
  return text.replace(/(10|[2-9AJQK])?([♣♦♥♠])/g, (_, rank, suit) =>
    rank ? `${WORDS[rank] ?? rank} of ${WORDS[suit]}` : WORDS[suit],
  );
}
