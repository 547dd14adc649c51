/** Keeping an end of the relay going in a tab, and saying when it can't. */

import { h } from "../../lib/dom.js";
import { listed } from "../../lib/language/formats.js";
import { t } from "../../lib/language/translate.js";
import { Brokers } from "../relay/brokers.js";

/** The site's folder is named for the hash of its contents. */
export const VERSION = new URL(import.meta.url).pathname;

const TICK_MS = 250;
/** A relay that is back sooner is not worth a word. */
const GRACE_MS = 4000;
/** A tab that was hidden for longer may have slept, and then holds a dead socket that looks open. */
const DOZE_MS = 5000;

/** The build puts them there, from npm. @param {"mqtt" | "uqr"} name @returns {Promise<any>} */
export function library(name) {
  return import(new URL(`../libraries/${name}.js`, import.meta.url).href);
}

/** For people. @param {string[]} relays */
export function namesOf(relays) {
  return listed([...new Set(relays.map((url) => new URL(url).hostname))]);
}

export function versionsDiffer() {
  return t("You are not all on the same version of Dozen. If anything looks wrong, everyone should load the page again.");
}

/**
 * Connect to the relays, until the signal says to stop.
 * @template {{tend: () => unknown, close: () => void}} End
 * @param {string[]} relays
 * @param {(brokers: Brokers) => End} begin
 * @param {(end: End, isCutOff: boolean) => string} trouble what to tell the person, if anything
 * @param {AbortSignal} [signal]
 */
export async function connect(relays, begin, trouble, signal) {
  const brokers = new Brokers(relays, await library("mqtt"));
  const end = begin(brokers);
  const banner = h("p.loading.relay-note", { role: "alert" });
  let [upAt, hiddenAt] = [Date.now(), Date.now()];
  const ticker = setInterval(() => {
    end.tend();
    if (brokers.isUp) upAt = Date.now();
    const words = trouble(end, Date.now() - upAt > GRACE_MS);
    if (words === banner.textContent) return;
    banner.textContent = words;
    if (words) document.body.append(banner);
    else banner.remove();
  }, TICK_MS);
  const wake = () => {
    upAt = Date.now();
    brokers.reconnect();
  };
  const noteSight = () => (document.hidden ? (hiddenAt = Date.now()) : Date.now() - hiddenAt > DOZE_MS && wake());
  document.addEventListener("visibilitychange", noteSight, { signal });
  addEventListener("online", wake, { signal });
  const stop = () => {
    clearInterval(ticker);
    banner.remove();
    end.close();
    brokers.close();
  };
  if (signal?.aborted) stop();
  signal?.addEventListener("abort", stop);
  return end;
}
