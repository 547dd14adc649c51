/** What this browser remembers. The keys carry a version, since they outlive the page's code. */

/** @typedef {"localStorage" | "sessionStorage"} Store */

/** What only this tab remembers, through a reload. @type {Store} */
export const THIS_TAB = "sessionStorage";

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @param {Store} [store]
 * @returns {T}
 */
export function recall(key, fallback, store = "localStorage") {
  try {
    return JSON.parse(window[store].getItem(`dozen.1.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} key @param {unknown} value @param {Store} [store] */
export function remember(key, value, store = "localStorage") {
  try {
    if (value === null) window[store].removeItem(`dozen.1.${key}`);
    else window[store].setItem(`dozen.1.${key}`, JSON.stringify(value));
  } catch {
    // A browser that refuses storage can still play, until the page is closed.
  }
}
