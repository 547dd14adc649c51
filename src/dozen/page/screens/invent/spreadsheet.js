/** Shows what a spreadsheet was taken to say, and lets its inventor correct that before it is used. */

/** @import { Face } from "../../lib/types.js" */
/** @import { CardRow, Vocabulary } from "./draft.js" */
import { card } from "../../board/cards/card.js";
import { closeDialog, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { control, dropdown, setting } from "../../lib/forms.js";
import { asking, reasonOf, request } from "../../net/api.js";
import { refuseFile } from "../common/files.js";

/** @typedef {{heading: string, field: string, sample: string, doubt: string}} Column */
/** @typedef {{number: number, cells: string[], reason: string, taken: string, choices: string[]}} Row */
/** @typedef {{deck: CardRow[] | null, faces: Face[], columns: Column[], rows: Row[], notes: string[]}} Reading */
/** @typedef {[label: string, use: (deck: CardRow[]) => unknown]} Way */

/** @type {[string, string][]} */
const FIELDS = [
  ["", "Not used"],
  ["name", "Name"],
  ["number", "Number"],
  ["suit", "Suit"],
  ["colour", "Colour"],
  ["symbol", "Symbol"],
  ["text", "Text"],
  ["copies", "Copies"],
];
/** @type {Record<string, string>} */
const CHOICES = { above: "As above", card: "It is a card", out: "Leave it out" };

/** @param {File} file @param {Vocabulary} vocabulary @param {Way[]} ways what can be done with its cards */
export async function reviewSheet(file, vocabulary, ways) {
  const review = new Review(new Blob([await file.slice(0, vocabulary.deck.largest_sheet + 1).arrayBuffer()]), ways);
  await review.answer({});
  if (review.failure) refuseFile(`${file.name}: ${review.failure}`);
  else openDialog(`The cards in ${file.name}`, () => review.view());
}

class Review {
  /** @type {Reading} */
  #reading = { deck: null, faces: [], columns: [], rows: [], notes: [] };
  /** @type {Record<string, string>} */
  #answers = {};
  failure = "";

  /** @param {Blob} body @param {Way[]} ways */
  constructor(body, ways) {
    this.body = body;
    this.ways = ways;
  }

  /** Read the sheet again, with more corrections. @param {Record<string, string>} more */
  async answer(more) {
    const answers = (this.#answers = { ...this.#answers, ...more });
    const query = new URLSearchParams({ answers: `${new URLSearchParams(answers)}` });
    this.#reading.deck = null;
    try {
      const reading = await request("POST", `/api/invent/deck?${query}`, { body: this.body });
      if (answers === this.#answers) [this.#reading, this.failure] = [reading, ""];
    } catch (error) {
      this.failure = reasonOf(error);
    }
  }

  view() {
    const { deck, faces, columns, rows, notes } = this.#reading;
    const count = faces.reduce((sum, { copies }) => sum + copies, 0);
    const open = rows.filter(({ taken }) => !taken).length + columns.filter(({ doubt }) => doubt).length;
    const hasColumns = columns.some(({ field }) => field);
    const merged = rows.filter(({ taken, choices }) => !taken && choices.includes("above"));
    const fillAll = () => this.answer(Object.fromEntries(merged.map(({ number }) => [`row ${number}`, "above"])));
    const buttons = this.ways.map(([label, use], at) => {
      const onclick = asking(async (event) => deck && (closeDialog(event), use(deck)));
      return h(at ? "button" : "button.primary", { disabled: !deck, onclick }, label);
    });
    const counted = open ? `Cards so far: ${count}.` : `Cards in all: ${count}. Different cards: ${faces.length}.`;
    const said = hasColumns ? counted : "Say what each column holds.";
    return [
      h(
        "div.column.sheet-review",
        null,
        h("p", { role: "status" }, h("strong", null, said)),
        notes.map((note) => h("p.small", null, note)),
        hasColumns && rows.length > 0 && [
          h("h3", { "data-key": "rows" }, "Rows left out or in doubt"),
          merged.length > 1 && h("button", { onclick: fillAll }, "Fill all merged cells from above"),
          h("ul.plain.column.sheet-rows", null, rows.map((row) => this.#row(row))),
        ],
        h("h3", { "data-key": "columns" }, "What each column holds"),
        h("ul.plain.column.sheet-columns", null, columns.map((column, at) => this.#column(column, at))),
        faces.length > 0 && h("h3", { "data-key": "deck" }, "The deck"),
        h("ul.plain.sheet-cards", null, faces.map((face) => pictured(face, faces))),
      ),
      h("div.row.end.sheet-ways", null, h("p.error.small.grow", { role: "alert" }, this.failure || (open ? `Left to settle: ${open}` : "")), buttons),
    ];
  }

  /** @param {Column} column @param {number} at */
  #column({ heading, field, sample, doubt }, at) {
    if (!heading && !sample) return null;
    /** A field that is chosen here leaves the column that had it. @param {string} chosen */
    const choose = (chosen) => {
      const had = this.#reading.columns.findIndex((each) => each.field === chosen);
      return this.answer({ ...(chosen && had >= 0 && { [`column ${had}`]: "" }), [`column ${at}`]: chosen });
    };
    return h(
      "li",
      { "data-key": at, class: doubt ? "unsettled" : "" },
      setting(heading || `Column ${at + 1}`, sample.slice(0, 60), dropdown(FIELDS, field, choose)),
      doubt && [h("p.small", null, "This column may matter to the deck. Choose what it holds, or leave it out."), h("button", { onclick: () => choose("") }, "Leave it out")],
    );
  }

  /** @param {Row} row */
  #row({ number, cells, reason, taken, choices }) {
    const { columns } = this.#reading;
    const isFaulty = !choices.includes("card");
    const inputs = cells.map((value, at) => {
      const onchange = (/** @type {Event} */ event) => this.answer({ [`cell ${number} ${at}`]: control(event).value });
      const label = h("small.muted", null, columns[at].heading || `Column ${at + 1}`);
      return (value || columns[at].field) && h("label", { "data-key": at }, label, h("input", { value, onchange }));
    });
    const buttons = choices.map((choice) =>
      h("button", { "aria-pressed": `${choice === taken}`, onclick: () => this.answer({ [`row ${number}`]: choice }) }, CHOICES[choice]),
    );
    return h(
      "li",
      { "data-key": number, class: taken ? "" : "unsettled" },
      h("p", null, h("strong", null, `Row ${number}: `), h("bdi", null, cells.filter(Boolean).join(" · ").slice(0, 120))),
      h("p.small.muted", null, reason),
      isFaulty && h("div.sheet-cells", null, inputs),
      h("div.row", { role: "group", "aria-label": `Row ${number}` }, buttons),
    );
  }
}

/** @param {Face} face @param {Face[]} faces */
function pictured({ name, copies }, faces) {
  return h("li", { "data-key": name }, card("own", name, "full", faces), h("span.unseen", null, name), `×${copies}`);
}
