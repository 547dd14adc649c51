/** Finds the roomiest arrangement of the felt in which everything shows. `fits.css` draws each. */

/** @import { View } from "../../lib/types.js" */
import { tn } from "../../lib/language/translate.js";

/** @param {string} fit @param {number[]} scales */
const atScales = (fit, ...scales) => scales.map((scale) => ({ fit, scale }));

/** The best first. */
const FITS = [
  ...atScales("ring grand", 1.5, 1.35, 1.2),
  ...atScales("ring", 1.05, 0.92),
  ...atScales("ring strips", 1.2, 1.05, 0.92),
  ...atScales("rows", 1.05, 0.9),
  ...atScales("rows strips", 1.05, 0.9, 0.75, 0.62),
  ...atScales("rows strips dense", 0.75, 0.5),
  ...atScales("rows strips dense slim", 0.5),
];

/** In rems: the narrowest seat in a row, with its gap. */
const SEAT_IN_A_ROW = 5.9;

/** @param {View} view */
export function isUndealt(view) {
  return view.zones.every((zone) => zone.owner === null || !zone.size);
}

export class Fitter {
  /** Whether even the tightest is too big. */
  scrolls = false;
  #at = 0;
  #columns = 1;
  #occasion = "";

  /** For the felt, so that it is drawn as it last fitted. */
  get props() {
    const { fit, scale } = FITS[this.#at];
    return { "data-fit": fit, vars: { columns: this.#columns, scale } };
  }

  /**
   * Try each in turn on the felt itself. Within a deal it only ever gets tighter, so that it does
   * not jump to and fro.
   * @param {HTMLElement} room
   * @param {HTMLElement} felt which grows past the room if it must
   * @param {View} view
   */
  fit(room, felt, view) {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const occasion = `${view.round} ${isUndealt(view)} ${room.offsetWidth} ${room.offsetHeight} ${rem}`;
    if (occasion !== this.#occasion) [this.#at, this.#occasion] = [0, occasion];
    const [rivals, mostAcross] = [view.players - 1, Math.max(1, Math.floor(room.clientWidth / rem / SEAT_IN_A_ROW))];
    this.#columns = Math.ceil(rivals / Math.ceil(rivals / mostAcross));
    felt.style.setProperty("--columns", `${this.#columns}`);
    const overflows = () => felt.offsetHeight > room.clientHeight + 1 || felt.offsetWidth > room.clientWidth + 1;
    for (; ; this.#at++) {
      felt.dataset.fit = FITS[this.#at].fit;
      felt.style.setProperty("--scale", `${FITS[this.#at].scale}`);
      if (this.#at === FITS.length - 1 || !overflows()) break;
    }
    foldMelds(felt, overflows);
    this.scrolls = room.classList.toggle("scrolls", overflows());
  }
}

/**
 * Put melds that the viewer can't play on behind a button, but no more than need be.
 * @param {HTMLElement} felt
 * @param {() => boolean} overflows
 */
function foldMelds(felt, overflows) {
  const more = felt.querySelector(".more-melds");
  const spare = [...felt.querySelectorAll(".meld.spare")];
  for (let folded = 1; more && spare.length && overflows(); folded++) {
    spare.pop()?.toggleAttribute("hidden", true);
    more.toggleAttribute("hidden", false);
    // Translators: a button that stands for melds which have no room on the table.
    more.textContent = tn("{n} more", "{n} more", folded);
    more.ariaLabel = tn("{n} more: show every meld", "{n} more: show every meld", folded);
  }
}
