/** What the form can start from: an example, a file, or a draft that this browser has kept. */

/** @import { Definition, Draft, Vocabulary } from "./draft.js" */
/** @import { Kept, Shelf } from "./shelf.js" */
import { reasonOf, Refusal, request } from "../../net/api.js";
import { closeDialog, openDialog } from "../../lib/dialog.js";
import { h, icon, iconButton } from "../../lib/dom.js";
import { fileButton, kindOf, refuseFile, refuseKind } from "../common/files.js";
import { cardsIn } from "./deck.js";
import { draftOf } from "./draft.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export class Starters {
  element = h("div.row", { role: "group", "aria-label": "Start from" });
  #drafts = h("button", { onclick: () => this.#listDrafts() }, "Your drafts");

  /** @param {Vocabulary} vocabulary @param {Shelf} shelf @param {() => void} turned */
  constructor(vocabulary, shelf, turned) {
    this.vocabulary = vocabulary;
    this.shelf = shelf;
    this.turned = turned;
    this.element.append(
      h("span.muted", null, "Start from"),
      ...Object.values(vocabulary.families).flatMap(({ examples }) => examples).map((example) =>
        h("button", { onclick: () => this.#startFrom(example) }, example.title),
      ),
      ...fileButton("button", (file) => this.#open(file), icon("open"), "A file"),
      this.#drafts,
    );
    addEventListener("storage", () => this.draw());
    this.draw();
  }

  draw() {
    this.#drafts.hidden = !this.shelf.others().length;
  }

  /** @param {Draft} draft @param {boolean} unsaved */
  #turnTo(draft, unsaved) {
    this.shelf.turnTo(draft, unsaved);
    this.draw();
    this.turned();
  }

  /** @param {Definition} definition */
  #startFrom(definition) {
    const replace = () => this.#turnTo(draftOf(definition, this.vocabulary), false);
    if (!this.shelf.current.unsaved) return replace();
    const onclick = (/** @type {Event} */ event) => {
      closeDialog(event);
      replace();
    };
    openDialog(
      "Replace your game?",
      h("p", null, "You have changes that you have not downloaded. They will be kept under “Your drafts”."),
      h("div.row.end", null, h("button", { onclick: closeDialog }, "Keep mine"), h("button.primary", { onclick }, "Replace it")),
    );
  }

  /** @param {File} file */
  async #open(file) {
    const kind = await kindOf(file);
    if (kind !== "game file" && kind !== "text") return refuseKind(file, kind, "game file");
    // One byte past the limit is enough to be told that the file is too large.
    const body = file.slice(0, this.vocabulary.largest_file + 1);
    try {
      const { definition, spreadsheet } = await request("POST", "/api/invent/open", { body });
      if (spreadsheet) this.#askForCards(file, spreadsheet);
      else this.#startFrom(definition);
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 422)) refuseFile(reasonOf(error));
      else if (kind === "text") refuseKind(file, kind, "game file");
      else refuseFile(`In ${file.name}, ${error.message}`);
    }
  }

  /** A page can't look beside a file, so its spreadsheet is picked too. @param {File} file @param {string} name */
  #askForCards(file, name) {
    /** @param {File} sheet */
    const open = async (sheet) => {
      const deck = await cardsIn(sheet, this.vocabulary);
      if (!deck) return;
      const body = { text: await file.text(), deck };
      const { definition } = await request("POST", "/api/invent/open-with", { body });
      dialog.close();
      this.#startFrom(definition);
    };
    const words = h("p", null, `The cards of ${file.name} are in ${name}.`);
    const dialog = openDialog("One more file", words, ...fileButton("button.primary", open, `Pick ${name}`));
  }

  #listDrafts() {
    const rows = this.shelf.others().map((kept) => this.#row(kept));
    openDialog("Your drafts", h("ul.plain.column.drafts", null, rows));
  }

  /** @param {Kept} kept */
  #row(kept) {
    const title = kept.draft.settings.title || "No title";
    const open = (/** @type {Event} */ event) => {
      closeDialog(event);
      this.#turnTo(kept.draft, true);
    };
    const discard = (/** @type {Event} */ event) => {
      this.shelf.discard(kept);
      this.draw();
      if (this.#drafts.hidden) closeDialog(event);
      row.remove();
    };
    const ask = () => {
      const sure = h("button.error", { onclick: discard }, "Delete for good");
      bin.replaceWith(sure);
      sure.focus();
    };
    const bin = iconButton("close", `Delete ${title}`, { onclick: ask });
    const when = kept.time && h("small.muted", null, WHEN.format(kept.time));
    const row = h("li.row", null, h("button.grow", { onclick: open }, h("span", null, title), when), bin);
    return row;
  }
}
