/** An inventor's own cards, typed in or read from a spreadsheet. */

/** @import { Child } from "../../lib/dom.js" */
/** @import { CardRow } from "./draft.js" */
/** @import { Form, Marks } from "./fields.js" */
import { h, icon, iconButton } from "../../lib/dom.js";
import { fileButton } from "../common/files.js";
import { without } from "./draft.js";
import { focusRow, removeRow, rowKey, typed } from "./rows.js";
import { reviewSheet } from "./spreadsheet.js";

const COLUMNS = { name: "Name", number: "Number", suit: "Suit", colour: "Colour", symbol: "Symbol", copies: "Copies", text: "Text" };
const FIRST_ROW = { number: "1 to 12", suit: "red, blue, green, yellow" };
const HELP =
  "Without any, the game uses standard cards. One line can make many: “1 to 9” in “red, blue”. " +
  "A spreadsheet has a row of headings: name, number, suit, colour, symbol, text, copies.";

/** @param {Form} form @param {(place: string[]) => Marks} marksAt @returns {Child} */
export function deckFields({ draft, vocabulary, unfit, changed, mended, imported }, marksAt) {
  const rows = draft.deck ?? [];
  const setRows = (/** @type {CardRow[]} */ all) => ((draft.deck = all), changed());
  const add = () => {
    const row = rows.length ? {} : { ...FIRST_ROW };
    setRows([...rows, row]);
    focusRow(row);
  };
  /** @type {import("./spreadsheet.js").Way[]} */
  const ways = rows.length
    ? [["Add to mine", (deck) => imported([...rows, ...deck])], ["Replace mine", imported]]
    : [["Use these cards", imported]];
  const load = (/** @type {File} */ file) => reviewSheet(file, vocabulary, ways);
  const lines = rows.map((row, index) => {
    const { invalid, notes } = marksAt(["deck", `${index + 1}`]);
    const cells = Object.entries(COLUMNS).map(([key, label], column) => {
      const props = { value: row[key], autocomplete: "off", oninput: typed((text) => (row[key] = text)) };
      return h("label", { "data-column": key }, h("small.muted", null, label), h("input", { ...props, ...(!column && invalid) }));
    });
    const onclick = (/** @type {Event} */ event) => (removeRow(rows, row, event), changed());
    return [h("div.own-card", { "data-key": rowKey(row) }, cells, iconButton("close", "Remove this card", { onclick })), notes];
  });
  return [
    h("p.muted.small", null, HELP),
    unfit.length > 0 &&
      h("button", { onclick: () => mended(without(draft, unfit)) }, "Take out the rules that don't fit these cards"),
    h("div.lines", null, lines),
    h("div.row", null, h("button.add", { onclick: add }, "Add a card"), fileButton("button", load, icon("open"), "Cards from a CSV file")),
  ];
}
