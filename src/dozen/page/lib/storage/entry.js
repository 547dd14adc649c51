/** One stored thing. No other module touches `localStorage` or `sessionStorage`. */

/** @import { Check } from "./checks.js" */
/** @import { Merge } from "./merges.js" */
import { or } from "./checks.js";

/** The keys carry a version, since they outlive the page's code. */
export const PREFIX = "dozen.1.";

/** @typedef {(key: string) => string | null | undefined} Texts what is stored, by whole key */

/**
 * @template T
 * @typedef {object} Declaration
 * @property {() => string} label what a person calls it, within a sentence
 * @property {Check<T>} check
 * @property {NoInfer<T>} fallback
 * @property {Merge<NoInfer<T>>} [merge] with another device's. Without one, it is never exported
 * @property {boolean} [minor] whether a failure to keep it is said once, and not at every change
 * @property {boolean} [perTab] whether it is one tab's, and lasts only through a reload
 * @property {{names: string[], upgrade: (...values: unknown[]) => unknown}} [formerly] where an
 * earlier release kept it, and how to read that
 */

/** @type {(label: string) => void} */
let sayFailure = () => {};

/** @param {(label: string) => void} say told what could not be kept */
export function onFailedWrite(say) {
  sayFailure = say;
}

/** @template T */
export class Entry {
  #changes = new EventTarget();
  /** What the browser refused, and the text that it would have replaced. @type {{text: string | null, over: string | null} | null} */
  #refused = null;

  /** @param {string} name @param {Declaration<T>} declaration */
  constructor(name, declaration) {
    this.key = PREFIX + name;
    this.declaration = declaration;
  }

  /** The value as it is now, whichever tab wrote it. It is the caller's own copy. */
  get() {
    return this.from((key) => (key === this.key ? this.text : this.#read(key)));
  }

  /**
   * Change the value as it is now, so that nothing another tab wrote is lost. If the browser
   * refuses, that is said, and this page goes on with the new value until it is closed.
   * @param {(value: T) => T} change
   * @returns {boolean} whether it was kept
   */
  update(change) {
    const before = this.get();
    const unchanged = JSON.stringify(before);
    const value = change(before);
    if (JSON.stringify(value) === unchanged && !this.#refused) return true;
    const isKept = this.#write(value === null ? null : JSON.stringify(value));
    this.#changes.dispatchEvent(new Event("change"));
    return isKept;
  }

  /** For a value that owes nothing to the one before it. @param {T} value */
  set(value) {
    return this.update(() => value);
  }

  /** Hear of each change, by this tab or another. @param {() => void} changed @param {AbortSignal} [signal] */
  watch(changed, signal) {
    this.#changes.addEventListener("change", () => changed(), { signal });
    // A null key means that everything was cleared.
    addEventListener("storage", ({ key }) => (key ?? this.key) === this.key && changed(), { signal });
  }

  /** The value's JSON, as this page has it. */
  get text() {
    const text = this.#read(this.key);
    if (this.#refused?.over !== text) this.#refused = null;
    return this.#refused ? this.#refused.text : text;
  }

  /** What is sound of the value in some storage or export. @param {Texts} texts @param {() => void} [lose] @returns {T} */
  from(texts, lose = () => {}) {
    const { check, fallback, formerly } = this.declaration;
    const value =
      parsed(texts(this.key), lose) ??
      formerly?.upgrade(...formerly.names.map((name) => parsed(texts(PREFIX + name), lose)));
    return or(check, fallback)(value, lose);
  }

  /** Even this throws, where a browser has storage switched off. */
  get #area() {
    return this.declaration.perTab ? sessionStorage : localStorage;
  }

  /** @param {string} key */
  #read(key) {
    try {
      return this.#area.getItem(key);
    } catch {
      return null;
    }
  }

  /** @param {string | null} text */
  #write(text) {
    try {
      if (text === null) this.#area.removeItem(this.key);
      else this.#area.setItem(this.key, text);
      this.#refused = null;
    } catch {
      const { label, minor } = this.declaration;
      if (!(minor && this.#refused)) sayFailure(label());
      this.#refused = { text, over: this.#read(this.key) };
    }
    return !this.#refused;
  }
}

/** Every text of ours that this browser keeps, damaged or not, by key. @returns {Record<string, string>} */
export function storedTexts() {
  try {
    return Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX)));
  } catch {
    return {};
  }
}

/** @param {string | null | undefined} text @param {() => void} lose @returns {unknown} */
function parsed(text, lose) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    lose();
    return null;
  }
}
