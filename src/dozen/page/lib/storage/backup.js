/** Moving what is stored to another browser. */

import { Entry, PREFIX, storedTexts } from "./entry.js";
import * as stored from "./stored.js";

/**
 * Something in a file that was not taken whole. It was `damaged`, `differs` from what is here,
 * found the browser `full`, or is `unknown` to this version.
 * @typedef {{label: string, why: "damaged" | "differs" | "full" | "unknown"}} Left
 */

/** @type {Entry<any>[]} */
const ENTRIES = Object.values(stored).filter((entry) => entry instanceof Entry);

/** The texts to export, by key. They include what this browser had no room for. */
export function exportStored() {
  const texts = storedTexts();
  for (const { key, text, declaration } of ENTRIES) {
    if (!declaration.merge) delete texts[key];
    else if (text) texts[key] = text;
  }
  return texts;
}

/** Merge an export's texts into what is here. @param {Record<string, string>} texts @returns {Left[]} */
export function importStored(texts) {
  /** @type {Left[]} */
  const left = [];
  const unread = new Set(Object.keys(texts));
  for (const entry of ENTRIES) {
    const { label, merge, formerly } = entry.declaration;
    if (!merge) continue;
    /** @type {Set<Left["why"]>} */
    const whys = new Set();
    const keys = [entry.key, ...(formerly?.names ?? []).map((name) => PREFIX + name)];
    if (!keys.filter((key) => unread.delete(key)).length) continue;
    const theirs = entry.from((key) => texts[key], () => whys.add("damaged"));
    if (!entry.update((ours) => merge(ours, theirs, () => whys.add("differs")))) whys.add("full");
    for (const why of whys) left.push({ label: label(), why });
  }
  for (const key of unread) left.push({ label: key, why: "unknown" });
  return left;
}
