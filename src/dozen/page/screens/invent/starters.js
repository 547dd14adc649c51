/** What the form can start from: an example, a file, or a draft that this browser has kept. */

/** @import { CardRow, Definition, Draft, Vocabulary } from "./draft.js" */
/** @import { Drafts, Saved } from "./drafts.js" */
import { reasonOf, Refusal, request } from "../../net/api.js";
import { closeDialog, openDialog } from "../../lib/dialog.js";
import { h, icon, iconButton } from "../../lib/dom.js";
import { same } from "../../lib/storage/merges.js";
import { fileButton, kindOf, refuseFile, refuseKind } from "../common/files.js";
import { draftOf } from "./draft.js";
import { reviewSheet } from "./spreadsheet.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export class Starters {
  /** @param {Vocabulary} vocabulary @param {Drafts} drafts @param {() => void} turned */
  constructor(vocabulary, drafts, turned) {
    this.vocabulary = vocabulary;
    this.drafts = drafts;
    this.turned = turned;
  }

  view() {
    const examples = Object.values(this.vocabulary.families).flatMap((family) => family.examples);
    return h(
      "div.row",
      { role: "group", "aria-label": "Start from" },
      h("span.muted", null, "Start from"),
      examples.map((example) => h("button", { onclick: () => this.#startFrom(example) }, example.title)),
      fileButton("button", (file) => this.#open(file), icon("open"), "A file"),
      this.drafts.others().length > 0 && h("button", { onclick: () => this.#listDrafts() }, "Your drafts"),
    );
  }

  /** @param {Draft} draft @param {boolean} unsaved */
  #turnTo(draft, unsaved) {
    this.drafts.turnTo(draft, unsaved);
    this.turned();
  }

  /** @param {Definition} definition */
  #startFrom(definition) {
    const replace = () => this.#turnTo(draftOf(definition, this.vocabulary), false);
    if (!this.drafts.current.unsaved) return replace();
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
    /** @param {CardRow[]} deck */
    const use = async (deck) => {
      const body = { text: await file.text(), deck };
      const { definition } = await request("POST", "/api/invent/open-with", { body });
      dialog.close();
      this.#startFrom(definition);
    };
    const open = (/** @type {File} */ sheet) => reviewSheet(sheet, this.vocabulary, [["Use these cards", use]]);
    const words = h("p", null, `The cards of ${file.name} are in ${name}.`);
    const dialog = openDialog("One more file", words, ...fileButton("button.primary", open, `Pick ${name}`));
  }

  #listDrafts() {
    /** The one whose Delete has been pressed once. @type {Saved | undefined} */
    let doomed;
    /** @param {Saved} saved */
    const row = (saved) => {
      const title = saved.draft.settings.title || "No title";
      const open = (/** @type {Event} */ event) => {
        closeDialog(event);
        this.#turnTo(saved.draft, true);
      };
      const discard = (/** @type {Event} */ event) => {
        this.drafts.discard(saved);
        if (!this.drafts.others().length) closeDialog(event);
      };
      const bin = same(doomed, saved)
        ? h("button.error", { "data-key": "bin", onclick: discard }, "Delete for good")
        : iconButton("close", `Delete ${title}`, { "data-key": "bin", "data-once": true, onclick: () => (doomed = saved) });
      const when = saved.time && h("small.muted", null, WHEN.format(saved.time));
      return h("li.row", { "data-key": saved.stamp }, h("button.grow", { onclick: open }, h("span", null, title), when), bin);
    };
    openDialog("Your drafts", () => h("ul.plain.column.drafts", null, this.drafts.others().map(row)));
  }
}
