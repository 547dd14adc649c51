/** Turning the server's words into the page's. */

import { h } from "./dom.js";
import { mild } from "./titles.js";

/** A game's text, or an entry of its log. @typedef {string | {text: string, kind: string, seat?: number}} Said */

/** @type {Record<string, string>} */
const SIGNS = { "♣": "clubs", "♦": "diamonds", "♥": "hearts", "♠": "spades" };
/** @type {Record<string, string>} */
const RANKS = { A: "ace", J: "jack", Q: "queen", K: "king" };
const PIP = /((?:10|[2-9AJQK])?[♣♦♥♠])/g;

/** @type {Record<string, string>} */
const ORDINAL_ENDINGS = { one: "st", two: "nd", few: "rd" };
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Who sits where, and which of them is reading. */
export class Names {
  /** @param {string[]} names @param {number | null} reader */
  constructor(names, reader) {
    this.names = names;
    this.reader = reader;
  }

  /** @param {number} seat */
  of(seat) {
    return seat === this.reader ? "You" : isolated(this.names[seat]);
  }

  /**
   * A game's text with names for its `{2}`. Names are put in once and last, so theirs stay.
   * @param {Said} said
   */
  fill(said) {
    return this.#pieces(said).join("");
  }

  /** The same, with cards and suits in their colours. @param {Said} said */
  rich(said) {
    return this.#pieces(said).flatMap((piece, index) => (index % 2 ? piece : withPips(piece)));
  }

  /** The game's words and the names, by turns. @param {Said} said */
  #pieces(said) {
    const pieces = mild(typeof said === "string" ? said : said.text).split(/\{(\d+)\}/);
    const mover = typeof said !== "string" && said.kind === "move" ? said.seat : undefined;
    return pieces.map((piece, index) => {
      if (index % 2 === 0) return piece;
      const seat = Number(piece);
      const opensSentence = index === 1 && !pieces[0] ? true : /[.!?] $/.test(pieces[index - 1]);
      if (opensSentence) return this.of(seat);
      if (seat === this.reader) return seat === mover ? "yourself" : "you";
      return seat === mover ? "themselves" : this.of(seat);
    });
  }
}

/** @param {string} text */
function withPips(text) {
  // The variation selector keeps a phone from drawing the suit as an emoji.
  const pip = (/** @type {string} */ sign) => h("b.pip", { "data-suit": SIGNS[sign.slice(-1)] }, `${sign}\uFE0E`);
  return text.split(PIP).map((piece, index) => (index % 2 ? pip(piece) : piece));
}

/** "Q♥" as "queen of hearts", for a voice. @param {string} text */
export function spelledOut(text) {
  /** @param {string} sign */
  const spell = (sign) => {
    const [rank, suit] = [sign.slice(0, -1), SIGNS[sign.slice(-1)]];
    return rank ? `${RANKS[rank] ?? rank} of ${suit}` : suit;
  };
  return text.replace(PIP, spell);
}

/**
 * A name to put among other words. One that reads from the right would take the number after it
 * along, unless it is fenced off.
 * @param {string} name
 */
export function isolated(name) {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** A name's first whole character, which may be many code points. @param {string} name */
export function initial(name) {
  return new Intl.Segmenter().segment(name).containing(0)?.segment.toUpperCase() ?? "";
}

/** @param {number} count @param {string} [noun] */
export function plural(count, noun = "card") {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** 1 as "1st". @param {number} place */
export function ordinal(place) {
  const form = new Intl.PluralRules("en", { type: "ordinal" }).select(place);
  return place + (ORDINAL_ENDINGS[form] ?? "th");
}

/** @param {number} points */
export function signed(points) {
  return points < 0 ? `−${-points}` : points ? `+${points}` : "0";
}

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/** "must_capture" as "Must capture". @param {string} name */
export function titled(name) {
  return name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
}
