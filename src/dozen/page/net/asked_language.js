/** The language in which the host is asked to answer. */

/** English is not named, since it is what a host speaks unless asked. @type {string | undefined} */
let asked;

/** It sends `change`, at which every open table is told again. */
export const askedLanguage = new EventTarget();

/** @param {string} code */
export function askIn(code) {
  const next = code === "en" ? undefined : code;
  if (next === asked) return;
  asked = next;
  askedLanguage.dispatchEvent(new Event("change"));
}

/** For a socket's hello. */
export function lang() {
  return asked;
}

/** @param {string} path */
export function withLang(path) {
  return asked ? `${path}${path.includes("?") ? "&" : "?"}lang=${encodeURIComponent(asked)}` : path;
}
