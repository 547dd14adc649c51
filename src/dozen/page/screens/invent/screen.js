/** The page: the form, the rules that it makes, and what can be done with them. */

/** @import { Catalogue, Game } from "../../lib/types.js" */
/** @import { CardRow, Definition, Mistake, Vocabulary } from "./draft.js" */
import { toast } from "../../lib/dialog.js";
import { h, icon, mount, redraw } from "../../lib/dom.js";
import { download } from "../../lib/download.js";
import { asking, reasonOf, request } from "../../net/api.js";
import { pages } from "../../net/transport.js";
import { masthead } from "../common/masthead.js";
import { openPrinting } from "../common/printout.js";
import { openSetup } from "../setup/setup.js";
import { definitionOf, draftOf, familyOf, fieldAt, without } from "./draft.js";
import { Drafts } from "./drafts.js";
import { fields } from "./fields.js";
import { keep, namesakes } from "./keeping.js";
import { Playtest } from "./playtest.js";
import { Preview } from "./preview.js";
import { afterDrawing } from "./rows.js";
import { Starters } from "./starters.js";

const TYPING_MS = 200;
const PITCH =
  "Give Crazy Eights or a trick game your own twist and your own cards, let bots playtest it, and deal it to friends tonight.";

export class InventScreen {
  /** What the host made of the draft. @type {{game?: Game | null, html?: string, mistake?: Mistake, classes?: string[], unfit?: string[][]}} */
  #checked = {};
  #preview = new Preview();
  // The draft that an old version replaces stays among the drafts.
  #playtest = new Playtest((definition) => {
    this.drafts.turnTo(draftOf(definition, this.vocabulary), true);
    this.#check();
  });
  #timer = 0;
  #checks = 0;

  /** @param {HTMLElement} app @param {Vocabulary} vocabulary @param {Catalogue} catalogue */
  constructor(app, vocabulary, catalogue) {
    this.vocabulary = vocabulary;
    this.catalogue = catalogue;
    this.drafts = new Drafts(draftOf(vocabulary.families.eights.examples[0], vocabulary));
    const fragment = new URLSearchParams(location.hash.slice(1));
    this.edited = namesakes(fragment.get("own")).at(Number(fragment.get("copy")));
    if (this.edited) {
      this.drafts.turnTo(draftOf(this.edited, vocabulary), false);
      this.#playtest.forget();
      this.#respell(this.edited);
      history.replaceState(null, "", location.pathname);
    }
    this.starters = new Starters(vocabulary, this.drafts, () => {
      this.#preview.forget();
      this.#playtest.forget();
      this.#check();
    });
    mount(app, () => this.#view());
    this.#check();
  }

  #view() {
    const { vocabulary } = this;
    const { game = null, mistake = null, classes = vocabulary.classes, unfit = [] } = this.#checked;
    const form = fields({
      draft: this.drafts.current.draft,
      vocabulary,
      mistake,
      classes,
      unfit,
      imported: (deck) => this.#useCards(deck),
      changed: () => this.#changed(),
      mended: (draft) => {
        this.drafts.current.draft = draft;
        this.#changed();
      },
    });
    const onclick = this.#withGame(({ definition }) => openPrinting(request("POST", "/api/invent/print", { body: { definition } })));
    const print = h("button", { onclick }, icon("print"), "Print");
    const intro = h("div", null, h("h1", null, "Invent a game"), h("p.muted", null, PITCH));
    return [
      masthead(h("a.button.quiet", { href: pages.home }, "All games")),
      h(
        "main.page.workshop",
        null,
        h("div.welcome", null, intro, this.starters.view()),
        h("div.bench", null, h("div", null, form), this.#preview.view(this.#playtest.view(game), print)),
      ),
      h("footer.actions", null, h("div", null, h("p.status.small", { role: "status" }, this.#status(form)), this.#buttons())),
    ];
  }

  /** @param {Element} form */
  #status(form) {
    const { mistake } = this.#checked;
    if (!mistake || !form.querySelector("#mistake")) return mistake?.said;
    const field = fieldAt(familyOf(this.drafts.current.draft.settings, this.vocabulary), mistake.place);
    return field ? `To mend in “${field.label}”: ${mistake.said}` : `To mend: ${mistake.said}`;
  }

  /** A game with a mistake takes its inventor to the mistake instead. @param {(game: Game) => unknown} action */
  #withGame(action) {
    return asking(async () => {
      const game = await this.#check();
      if (game) await action(game);
      else afterDrawing(() => /** @type {HTMLElement | null} */ (document.querySelector("[aria-invalid]"))?.focus());
    });
  }

  #buttons() {
    const withGame = this.#withGame.bind(this);
    return h(
      "div.buttons",
      null,
      h("button.to-rules", { onclick: withGame(() => this.#preview.popUp()) }, icon("rules"), "Rules"),
      h("button", { onclick: withGame((game) => this.#download(game)) }, icon("download"), "Download"),
      h("button", { onclick: withGame((game) => keep(game, this.edited)), title: "Keep it in your lobby" }, icon("crown"), "Keep"),
      h("button", { onclick: withGame((game) => this.#playtest.run(game)) }, icon("scores"), "Playtest"),
      h("button.primary", { onclick: withGame((game) => openSetup(game, this.catalogue, false)) }, icon("play"), "Open a table"),
    );
  }

  /** An earlier release kept a red Fox under the name "red Fox", which a change of suit would strand. @param {Definition} kept */
  async #respell(kept) {
    const { current } = this.drafts;
    const { game } = await request("POST", "/api/invent/check", { body: { definition: kept } }).catch(() => ({}));
    if (!game || !kept.deck || this.drafts.current !== current) return;
    this.drafts.turnTo(draftOf(game.definition, this.vocabulary), false);
    await this.#check();
  }

  /** Rules about cards that the new deck lacks go. A draft that had them stays among the drafts. @param {CardRow[]} deck */
  async #useCards(deck) {
    const draft = { ...structuredClone(this.drafts.current.draft), deck };
    const { unfit = [] } = await request("POST", "/api/invent/check", { body: { definition: definitionOf(draft, this.vocabulary) } });
    if (unfit.length) {
      const names = unfit.map((/** @type {string[]} */ place) => fieldAt(familyOf(draft.settings, this.vocabulary), place)?.label ?? place[1].trim());
      this.drafts.turnTo(without(draft, unfit), true);
      toast(`These rules named cards that your deck lacks, and were taken out: ${[...new Set(names)].join("; ")}.`);
    } else this.drafts.current.draft = draft;
    this.#changed();
  }

  #changed() {
    this.drafts.save(true);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#check(), TYPING_MS);
  }

  /** @param {Game} game */
  async #download({ definition }) {
    const { name, text } = await request("POST", "/api/invent/file", { body: { definition } });
    download(name, text, "application/toml");
    this.drafts.save(false);
  }

  /** Bring the rules page up to date with the form. Returns the game, unless it has a mistake. @returns {Promise<Game | null>} */
  async #check() {
    clearTimeout(this.#timer);
    const check = ++this.#checks;
    const body = { definition: definitionOf(this.drafts.current.draft, this.vocabulary) };
    const checked = await request("POST", "/api/invent/check", { body }).catch((error) => ({
      mistake: { place: [], said: reasonOf(error) },
    }));
    if (check === this.#checks) {
      this.#checked = checked;
      if (checked.game) this.#preview.show(checked.game, checked.html);
      redraw();
    }
    return checked.game ?? null;
  }
}
