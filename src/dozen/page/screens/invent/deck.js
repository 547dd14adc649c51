/** An inventor's own cards, typed in or read from a spreadsheet. */

/** @import { CardRow, Draft, Vocabulary } from "./draft.js" */
import { reasonOf, request } from "../../net/api.js";
import { closeDialog, openDialog } from "../../lib/dialog.js";
import { h, icon, iconButton } from "../../lib/dom.js";
import { fileButton, refuseFile } from "../common/files.js";
import { control } from "../../lib/forms.js";

const COLUMNS = { name: "Name", number: "Number", suit: "Suit or colour", symbol: "Symbol", copies: "Copies", text: "Text" };
const FIRST_ROW = { number: "1 to 12", suit: "red, blue, green, yellow" };
const HELP =
  "Without any, the game uses standard cards. One line can make many: “1 to 9” in “red, blue”. " +
  "A spreadsheet has a row of headings: name, number, suit, symbol, text, copies.";

/** A spreadsheet's cards, or null once its fault has been shown. @param {File} file @param {Vocabulary} vocabulary */
export function cardsIn(file, vocabulary) {
  const body = file.slice(0, vocabulary.deck.largest_sheet + 1);
  return request("POST", "/api/invent/deck", { body }).then(
    (/** @type {{deck: CardRow[]}} */ { deck }) => deck,
    (error) => (refuseFile(`${file.name}: ${reasonOf(error)}`), null),
  );
}

export class DeckFields {
  lines = h("div.lines");

  /** @param {Draft} draft @param {Vocabulary} vocabulary @param {() => void} changed */
  constructor(draft, vocabulary, changed) {
    this.rows = draft.deck ??= [];
    this.changed = changed;
    const onclick = () => {
      this.#add([this.rows.length ? {} : { ...FIRST_ROW }]);
      this.lines.lastElementChild?.querySelector("input")?.focus();
    };
    /** @param {File} file */
    const load = async (file) => {
      const deck = await cardsIn(file, vocabulary);
      if (deck && this.rows.length) this.#askWhere(deck, file.name);
      else if (deck) this.#add(deck);
    };
    this.add = h("button", { onclick }, "Add a card");
    const buttons = h("div.row", null, this.add, fileButton("button", load, icon("open"), "Cards from a CSV file"));
    this.content = [h("p.muted.small", null, HELP), this.lines, buttons];
    this.lines.append(...this.rows.map((row) => this.#line(row)));
  }

  /** @param {CardRow[]} rows a spreadsheet's @param {string} fileName */
  #askWhere(rows, fileName) {
    const replace = () => {
      this.rows.length = 0;
      this.lines.replaceChildren();
      this.#add(rows);
    };
    openDialog(
      "You have cards already",
      h("p", null, `Should the cards in ${fileName} join the ones in the form, or take their place?`),
      h(
        "div.row",
        { onclick: (/** @type {Event} */ event) => event.target !== event.currentTarget && closeDialog(event) },
        h("button.primary", { onclick: () => this.#add(rows) }, "Add to mine"),
        h("button", { onclick: replace }, "Replace mine"),
      ),
    );
  }

  /** @param {CardRow[]} rows */
  #add(rows) {
    this.rows.push(...rows);
    this.lines.append(...rows.map((row) => this.#line(row)));
    this.changed();
  }

  /** @param {CardRow} row */
  #line(row) {
    const cells = Object.entries(COLUMNS).map(([key, label]) => {
      const oninput = (/** @type {Event} */ event) => (row[key] = control(event).value);
      return h("label", { "data-column": key }, h("small.muted", null, label), h("input", { value: row[key], autocomplete: "off", oninput }));
    });
    const onclick = () => {
      this.rows.splice(this.rows.indexOf(row), 1);
      line.remove();
      this.add.focus();
      this.changed();
    };
    const line = h("div.own-card", null, cells, iconButton("close", "Remove this card", { onclick }));
    return line;
  }
}
