/** What this browser remembers. The keys carry a version, since they outlive the page's code. */

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function recall(key, fallback) {
  try {
    return JSON.parse(localStorage.getItem(`dozen.1.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`dozen.1.${key}`, JSON.stringify(value));
  } catch {
    // A browser that refuses storage can still play, until the page is closed.
  }
}
