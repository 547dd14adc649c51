/** The page: the form, the rules that it makes, and what can be done with them. */

/** @import { Catalogue, Game } from "../../lib/types.js" */
/** @import { Definition, Draft, Mistake, Vocabulary } from "./draft.js" */
import { asking, reasonOf, request } from "../../net/api.js";
import { toast } from "../../lib/dialog.js";
import { h, icon } from "../../lib/dom.js";
import { download } from "../../lib/download.js";
import { keepGame, ownGames } from "../lobby/own.js";
import { openSetup } from "../setup/setup.js";
import { masthead } from "../common/masthead.js";
import { pages } from "../../net/transport.js";
import { definitionOf, draftOf } from "./draft.js";
import { Fields } from "./fields.js";
import { Playtest } from "./playtest.js";
import { Preview } from "./preview.js";
import { Shelf } from "./shelf.js";
import { Starters } from "./starters.js";

const TYPING_MS = 200;

/** @param {Game} game */
function keep(game) {
  keepGame(game);
  toast(`${game.title} is in your lobby, in this browser.`);
}

export class Workshop {
  #form = h("div");
  #status = h("p.status.small", { role: "status" });
  #playtest = new Playtest((definition) => this.#goBackTo(definition));
  #preview = new Preview(this.#playtest.element);
  #timer = 0;
  #checks = 0;

  /** @param {Vocabulary} vocabulary @param {Catalogue} catalogue */
  constructor(vocabulary, catalogue) {
    this.vocabulary = vocabulary;
    this.catalogue = catalogue;
    this.shelf = new Shelf(draftOf(vocabulary.families.eights.examples[0], vocabulary));
    const title = new URLSearchParams(location.hash.slice(1)).get("own");
    const own = ownGames().find((game) => game.title === title)?.definition;
    if (own) {
      this.shelf.turnTo(draftOf(own, vocabulary), false);
      history.replaceState(null, "", location.pathname);
    }
    this.fields = this.#newFields();
    this.starters = new Starters(vocabulary, this.shelf, () => {
      this.fields = this.#newFields();
      this.#preview.forget();
      this.#playtest.forget();
      this.#showFields();
    });
  }

  /** @param {HTMLElement} app */
  show(app) {
    const intro = h(
      "div",
      null,
      h("h1", null, "Invent a game"),
      h("p.muted", null, "Give Crazy Eights or a trick game your own twist and your own cards, let bots playtest it, and deal it to friends tonight."),
    );
    const main = h(
      "main.page.workshop",
      null,
      h("div.welcome", null, intro, this.starters.element),
      h("div.bench", null, this.#form, this.#preview.element),
    );
    app.replaceChildren(masthead(h("a.button.quiet", { href: pages.home }, "All games")), main, this.#actions());
    this.#showFields();
  }

  #actions() {
    /** @param {(game: Game) => unknown} action */
    const withGame = (action) =>
      asking(async () => {
        const game = await this.#check(true);
        if (game) await action(game);
      });
    const buttons = h(
      "div.buttons",
      null,
      h("button.to-rules", { onclick: withGame(() => this.#preview.popUp()) }, icon("rules"), "Rules"),
      h("button", { onclick: withGame((game) => this.#download(game)) }, icon("download"), "Download"),
      h("button", { onclick: withGame(keep), title: "Keep it in your lobby" }, icon("crown"), "Keep"),
      h("button", { onclick: withGame(() => this.#playtest.run()) }, icon("scores"), "Playtest"),
      h("button.primary", { onclick: withGame((game) => openSetup(game, this.catalogue, false)) }, icon("play"), "Open a table"),
    );
    return h("footer.actions", null, h("div", null, this.#status, buttons));
  }

  /** @returns {Fields} */
  #newFields() {
    return new Fields(this.shelf.current.draft, this.vocabulary, () => {
      this.shelf.save(true);
      this.starters.draw();
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#check(), TYPING_MS);
    });
  }

  #showFields() {
    this.#form.replaceChildren(this.fields.element);
    this.#check();
  }

  /** @param {Draft} draft the same game, changed by other means than the controls */
  #changeTo(draft) {
    this.shelf.current.draft = draft;
    this.shelf.save(true);
    this.fields = this.#newFields();
    this.#showFields();
  }

  /** The draft that it replaces stays on the shelf. @param {Definition} definition */
  #goBackTo(definition) {
    this.shelf.turnTo(draftOf(definition, this.vocabulary), true);
    this.starters.draw();
    this.fields = this.#newFields();
    this.#showFields();
  }

  /** @param {Game} game */
  async #download({ definition }) {
    const { name, text } = await request("POST", "/api/invent/file", { body: { definition } });
    download(name, text, "application/toml");
    this.shelf.save(false);
  }

  /**
   * Bring the rules page up to date with the form. Returns the game, unless it has a mistake.
   * @param {boolean} [insist] whether to take the user to the mistake
   * @returns {Promise<Game | null>}
   */
  async #check(insist = false) {
    clearTimeout(this.#timer);
    const check = ++this.#checks;
    const body = { definition: definitionOf(this.fields.draft, this.vocabulary) };
    /** @type {{game?: Game | null, html?: string, mistake?: Mistake, classes?: string[]}} */
    const { game = null, html = "", mistake, classes } = await request("POST", "/api/invent/check", { body }).catch(
      (error) => ({ mistake: { place: [], said: reasonOf(error) } }),
    );
    if (check !== this.#checks) return game;
    const wrong = this.fields.mark(mistake ?? null, (draft) => this.#changeTo(draft));
    this.fields.suggest(classes);
    const problem = mistake?.said ?? "";
    const label = mistake && this.fields.labelOf(mistake.place);
    const where = label ? ` in ${label}` : "";
    this.#status.textContent = wrong ? `To mend${where}: ${problem}` : problem;
    this.#playtest.follow(game);
    if (insist) wrong?.focus();
    if (game) this.#preview.show(game, html);
    return game;
  }
}
