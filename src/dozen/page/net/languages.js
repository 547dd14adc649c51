/** Which language the page is in, and fetching what another needs: its words and its catalogue. */

/** @import { Words } from "../lib/language/translate.js" */
/** @import { Catalogue } from "../lib/types.js" */
import { toast } from "../lib/dialog.js";
import { redraw } from "../lib/dom.js";
import { bestOf } from "../lib/language/matching.js";
import { ENGLISH, language, t, useLanguage } from "../lib/language/translate.js";
import { useLooks } from "../lib/look.js";
import { changeSettings, settings } from "../lib/settings.js";
import * as stored from "../lib/storage/stored.js";
import { useMildNames } from "../lib/titles.js";
import { reasonOf, request } from "./api.js";
import { askIn } from "./asked_language.js";

/** The screens hold this one object and its games, so another language's words are written into them. @type {Catalogue | undefined} */
let catalogue;
/** The language that is on show, or on its way. */
let wanted = "en";
/** What has come, since a shared device goes to and fro. @type {Map<string, Promise<any>>} */
const fetched = new Map();

/** The names of those who share this device, if several do, and of the one who is reading it. */
export const readers = { names: /** @type {string[]} */ ([]), current: "" };

/** Whether this page has other languages. The form for inventing a game has none. */
export function canSwitch() {
  return catalogue !== undefined;
}

/** Each with its own name for itself. @returns {Promise<{code: string, name: string}[]>} */
export function offeredLanguages() {
  return wordsFile("languages");
}

/** Take up the reader's language, and get the catalogue in it. @returns {Promise<Catalogue>} */
export async function openCatalogue() {
  await speak(await codeFor(readers.current));
  return /** @type {Catalogue} */ (catalogue);
}

/** @param {string} code @param {string} [name] on a shared device, whose language it is */
export function chooseLanguage(code, name) {
  if (name) stored.languages.update((all) => ({ ...all, [name]: code }));
  else changeSettings({ language: code });
  return followReader();
}

/** @param {string[]} names who is on this device @param {string} [reader] without one, it stays who it was */
export function shareAmong(names, reader = readers.current) {
  const before = readers.current;
  readers.names = names.length > 1 ? names : [];
  readers.current = readers.names.includes(reader) ? reader : (readers.names[0] ?? "");
  if (readers.current !== before) followReader();
}

/** The code that a person has chosen, if they have. @param {string} name */
function ownLanguage(name) {
  const all = stored.languages.get();
  return Object.hasOwn(all, name) ? all[name] : "";
}

/** @param {string} name */
export async function codeFor(name) {
  const chosen = ownLanguage(name) || settings.language;
  if (chosen) return chosen;
  if (/^en\b/.test(navigator.language)) return "en";
  const offered = await offeredLanguages().catch(() => []);
  return bestOf(navigator.languages, offered.map(({ code }) => code));
}

async function followReader() {
  const reader = readers.current;
  const code = await codeFor(reader);
  if (reader === readers.current && code !== wanted) await speak(code).catch((error) => toast(reasonOf(error)));
}

/** @param {string} code @returns {Promise<void>} */
async function speak(code) {
  wanted = code;
  const coming = code === "en" ? ENGLISH : /** @type {Promise<Words | null>} */ (wordsFile(code).catch(() => null));
  // At first, both are fetched at once. Later the page's words go first, ready for a table in the same language.
  const first = catalogue ? null : catalogueIn(code);
  const words = await coming;
  if (wanted !== code) return;
  if (!words) {
    await speak("en");
    return toast(t("That language could not be loaded. Check your connection."));
  }
  const games = first ?? catalogueIn(code);
  document.documentElement.lang = code;
  if (words !== language) useLanguage(words);
  redraw();
  const fresh = await games;
  // A request that is tried again is in the language of that moment.
  if (wanted === code) adopt(structuredClone(fresh));
  else fetched.delete(`games ${code}`);
  redraw();
}

/** From now on, the host answers in this language. @param {string} code @returns {Promise<Catalogue>} */
function catalogueIn(code) {
  askIn(code);
  return once(`games ${code}`, () => request("GET", "/api/games"));
}

/** @param {Catalogue} fresh */
function adopt(fresh) {
  const games = fresh.games.map((game) => Object.assign(catalogue?.games.find(({ id }) => id === game.id) ?? {}, game));
  catalogue = Object.assign(catalogue ?? {}, fresh, { games });
  useMildNames(catalogue);
  useLooks(catalogue);
}

/** @param {string} name */
function wordsFile(name) {
  return once(name, async () => {
    const answer = await fetch(new URL(`../words/${encodeURIComponent(name)}.json`, import.meta.url));
    if (!answer.ok) throw new Error(`There is no ${name}.json.`);
    return answer.json();
  });
}

/** A failure is not remembered. @param {string} key @param {() => Promise<any>} get */
function once(key, get) {
  const answer = fetched.get(key) ?? get();
  fetched.set(key, answer);
  answer.catch(() => fetched.delete(key));
  return answer;
}
