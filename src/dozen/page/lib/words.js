/** Putting names and coloured cards into a game's texts. */

import { h } from "./dom.js";
import { pips, SUITS } from "./language/cards.js";
import { leadingTo } from "./language/formats.js";
import { language, tc } from "./language/translate.js";
import { mild } from "./titles.js";

/** A game's text, or an entry of its log. @typedef {string | {text: string, kind: string, seat?: number}} Said */

/** `{2|if that is the reader|if not}`, where it holds no other choice. */
const CHOICE = /\{([\d,]+)\|((?:[^{}|]|\{\d+\})*)\|((?:[^{}|]|\{\d+\})*)\}/;
const SENTENCE_END = /[.!?] $/;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Who sits where, and which of them is reading. */
export class Names {
  /** @param {string[]} names @param {number | null} reader */
  constructor(names, reader) {
    this.names = names;
    this.reader = reader;
  }

  /** For a label, or the start of a sentence. @param {number} seat */
  of(seat) {
    return seat === this.reader ? tc("subject", "You") : isolated(this.names[seat]);
  }

  /** For the subject of a sentence that has begun. @param {number} seat */
  within(seat) {
    return seat === this.reader ? tc("subject, within a sentence", "you") : this.of(seat);
  }

  /** Several, the reader first. @param {number[]} seats */
  all(seats) {
    return seats.toSorted((a, b) => Number(b === this.reader) - Number(a === this.reader)).map((seat) => this.of(seat));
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

  /** A translation has its own wording for the reader, wherever its grammar needs one. @param {string} text */
  #addressed(text) {
    for (let choice; (choice = CHOICE.exec(text)); ) {
      const [whole, seats, toReader, toOthers] = choice;
      text = text.replace(whole, () => (seats.split(",").includes(`${this.reader}`) ? toReader : toOthers));
    }
    return text;
  }

  /** The game's words and the names, by turns. @param {Said} said */
  #pieces(said) {
    const pieces = mild(this.#addressed(typeof said === "string" ? said : said.text)).split(/\{(\d+)\}/);
    // The English is the API's, which has only `{2}`, whoever reads it and whoever moved.
    const mover = language.code === "en" && typeof said !== "string" && said.kind === "move" ? said.seat : undefined;
    const named = pieces.map((piece, index) => {
      if (index % 2 === 0) return piece;
      const seat = Number(piece);
      const needsCapital = (index === 1 && !pieces[0]) || SENTENCE_END.test(pieces[index - 1]);
      if (needsCapital) return this.of(seat);
      if (seat === mover) return seat === this.reader ? "yourself" : "themselves";
      return this.within(seat);
    });
    return named.map((piece, index) => (index % 2 === 0 && piece && named[index + 1] ? leadingTo(piece, named[index + 1]) : piece));
  }
}

/** @param {string} text */
function withPips(text) {
  // The variation selector keeps a phone from drawing the suit as an emoji.
  const pip = (/** @type {string} */ sign) => h("b.pip", { "data-suit": SUITS[sign.slice(-1)] }, `${sign}\uFE0E`);
  return text.split(pips()).map((piece, index) => (index % 2 ? pip(piece) : piece));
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
