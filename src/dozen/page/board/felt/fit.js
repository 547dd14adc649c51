/** Finds the roomiest arrangement of the felt in which everything shows. `fits.css` draws each. */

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

export class Fitter {
  #at = 0;
  #occasion = "";

  /** @param {HTMLElement} room @param {HTMLElement} felt which grows past the room if it must */
  constructor(room, felt) {
    this.room = room;
    this.felt = felt;
  }

  /**
   * Within a deal the felt only ever gets tighter, so that it does not jump to and fro.
   * @param {string} deal changes when the table is cleared
   * @param {number} rivals
   */
  fit(deal, rivals) {
    const { room, felt } = this;
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const occasion = `${deal} ${room.offsetWidth} ${room.offsetHeight} ${rem}`;
    if (occasion !== this.#occasion) [this.#at, this.#occasion] = [0, occasion];
    const mostAcross = Math.max(1, Math.floor(room.clientWidth / rem / SEAT_IN_A_ROW));
    felt.style.setProperty("--columns", `${Math.ceil(rivals / Math.ceil(rivals / mostAcross))}`);
    for (this.#arrange(); this.#overflows && this.#at < FITS.length - 1; this.#arrange())
      this.#at++;
    this.#foldMelds();
    room.classList.toggle("scrolls", this.#overflows);
  }

  get #overflows() {
    const { room, felt } = this;
    return felt.offsetHeight > room.clientHeight + 1 || felt.offsetWidth > room.clientWidth + 1;
  }

  #arrange() {
    const { fit, scale } = FITS[this.#at];
    this.felt.dataset.fit = fit;
    this.felt.style.setProperty("--scale", `${scale}`);
  }

  /** Put melds that the viewer can't play on behind a button, but no more than need be. */
  #foldMelds() {
    const more = this.felt.querySelector(".more-melds");
    const spare = [...this.felt.querySelectorAll(".meld.spare")];
    for (let folded = 1; more && spare.length && this.#overflows; folded++) {
      spare.pop()?.toggleAttribute("hidden", true);
      more.toggleAttribute("hidden", false);
      more.textContent = `${folded} more`;
      more.ariaLabel = `${folded} more: show every meld`;
    }
  }
}
