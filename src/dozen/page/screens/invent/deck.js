/** An inventor's own cards, typed in or read from a spreadsheet. */

/** @import { Child } from "../../lib/dom.js" */
/** @import { CardRow, Draft, Vocabulary } from "./draft.js" */
/** @import { Marks } from "./fields.js" */
import { closeDialog, openDialog } from "../../lib/dialog.js";
import { h, icon, iconButton } from "../../lib/dom.js";
import { reasonOf, request } from "../../net/api.js";
import { fileButton, refuseFile } from "../common/files.js";
import { focusRow, removeRow, rowKey, typed } from "./rows.js";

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

/**
 * @param {Draft} draft
 * @param {Vocabulary} vocabulary
 * @param {(place: string[]) => Marks} marksAt
 * @param {() => void} changed
 * @returns {Child}
 */
export function deckFields(draft, vocabulary, marksAt, changed) {
  const rows = draft.deck ?? [];
  const setRows = (/** @type {CardRow[]} */ all) => ((draft.deck = all), changed());
  const add = () => {
    const row = rows.length ? {} : { ...FIRST_ROW };
    setRows([...rows, row]);
    focusRow(row);
  };
  /** @param {File} file */
  const load = async (file) => {
    const deck = await cardsIn(file, vocabulary);
    if (!deck) return;
    if (!rows.length) return setRows(deck);
    const answer = (/** @type {CardRow[]} */ all) => (/** @type {Event} */ event) => (closeDialog(event), setRows(all));
    openDialog(
      "You have cards already",
      h("p", null, `Should the cards in ${file.name} join the ones in the form, or take their place?`),
      h(
        "div.row",
        null,
        h("button.primary", { onclick: answer([...rows, ...deck]) }, "Add to mine"),
        h("button", { onclick: answer(deck) }, "Replace mine"),
      ),
    );
  };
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
    h("div.lines", null, lines),
    h("div.row", null, h("button.add", { onclick: add }, "Add a card"), fileButton("button", load, icon("open"), "Cards from a CSV file")),
  ];
}
