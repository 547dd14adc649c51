/** Facts of one build of the static site, which writes this file afresh. */

export const release = {
  /** Pyodide's folder, at the site's root. */
  runtime: "",
  /** How much a worker fetches before it can start. */
  bytes: 0,
  /** The addresses whose answers are the files in `words/CODE/`, in order. @type {string[]} */
  answers: [],
  /** The codes of all but English. @type {string[]} */
  languages: [],
  /** The only relays that a page of this site may contact. @type {string[]} */
  relays: [],
};
