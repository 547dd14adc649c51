/** The sheets of pictures in `art/`. Each is put on the page once, so redrawing fetches nothing. */

const RETRY_MS = 2000;

const fetched = new Set();

/**
 * The `href` for a `<use>` of a picture. It shows as soon as its sheet has come.
 * @param {"icons" | "standard" | "gifts" | "cast"} sheet
 * @param {string} id
 */
export function art(sheet, id) {
  if (!fetched.has(sheet)) load(sheet);
  fetched.add(sheet);
  return `#${id}`;
}

/** @param {string} sheet */
async function load(sheet) {
  const source = await fetch(new URL(`../art/${sheet}.svg`, import.meta.url))
    .then((answer) => (answer.ok ? answer.text() : null))
    .catch(() => null);
  // A lost connection must not leave the cards without their suits for good.
  if (source === null) return void setTimeout(() => load(sheet), RETRY_MS);
  const pictures = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  pictures.setAttribute("hidden", "");
  document.body.append(pictures);
}
