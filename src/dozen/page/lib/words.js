/** Turning the server's words into the page's. */

import { h } from "./dom.js";

/** @type {Record<string, string>} */
const SIGNS = { "♣": "clubs", "♦": "diamonds", "♥": "hearts", "♠": "spades" };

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
   * A game's text with names for its `{2}`. Names are put in once, so theirs stay.
   * @param {string} text
   */
  fill(text) {
    return text.replace(/\{(\d+)\}/g, (_, seat, at) => {
      const opens = /(^|[.!?] )$/.test(text.slice(0, at));
      if (opens) return this.of(Number(seat));
      const onSelf = text.startsWith(`{${seat}}`) && text.endsWith(` on {${seat}}.`);
      if (Number(seat) === this.reader) return onSelf ? "yourself" : "you";
      return onSelf ? "themselves" : this.of(Number(seat));
    });
  }

  /** The same, with cards and suits in their colours. @param {string} text */
  rich(text) {
    return text.split(/((?:10|[2-9AJQK])?[♣♦♥♠])/).map((piece, index) => {
      if (index % 2 === 0) return this.fill(piece);
      // The variation selector keeps a phone from drawing the suit as an emoji.
      return h("b.pip", { "data-suit": SIGNS[piece.slice(-1)] }, `${piece}\uFE0E`);
    });
  }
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
