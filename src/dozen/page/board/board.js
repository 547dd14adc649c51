/** The whole screen of a game: the bar, the felt, the viewer's hand and the side panel. */

/** @import { Child } from "../lib/dom.js" */
/** @import { View } from "../lib/types.js" */
/** @import { Cast, Scene } from "./scene.js" */
import { playWith, spoken, wordingOf } from "./cards/card.js";
import { arrangeByHand } from "./drag.js";
import { h, iconButton, patch } from "../lib/dom.js";
import { logo } from "../screens/common/masthead.js";
import { hasTrials, notebookPage } from "./results/notebook.js";
import { ScoresPage } from "./results/scores.js";
import { pages } from "../net/transport.js";
import { Felt } from "./felt/felt.js";
import { drawHands, readOnHold } from "./hand.js";
import { keyOf, LogPage } from "./log.js";
import { Panel } from "./panel.js";
import { sheetList } from "./sheet.js";
import { Stage } from "./stage.js";
import { fitStrip } from "./strip.js";

const LINES_OF_NEWS = 3;
/** Where a lost focus goes, the best first. Never to a catch or a hand-over, which Enter would make. */
const STOPS = [
  '.held[tabindex="0"]',
  ".actions :is([data-move], .gold, .primary):not(.urgent, [hidden])",
  ".news",
];

/**
 * What a live table or a replay puts on the board.
 * @typedef {object} Director
 * @property {() => Cast} cast
 * @property {() => Child[]} buttons for the bar
 * @property {(scene: Scene) => Child[]} controls between the felt and the hand
 */

export class Board {
  panel = new Panel(() => this.draw());
  /** Aborted when something else takes the page. */
  closing = new AbortController();
  #bar = h("header.bar");
  #news = h("button.news", { title: "Open the log", onclick: () => this.panel.open("log") });
  #felt = new Felt(this.#news);
  #controls = h("div.controls");
  #hands = h("div.hands");
  #voice = h("div.unseen", { role: "log", "aria-label": "What just happened" });
  main = h("main.play", null, this.#felt.element, this.#controls, this.#hands, this.#voice);
  #notes = h("section.in-hand");
  #log = new LogPage();
  #scores = new ScoresPage(() => this.draw());
  /** Words in the prompt's place. @type {{words: Child, card?: string, buttons?: Child[]} | null} */
  notice = null;
  /** Where the focus last was, if on the table or in a dialog over it. @type {Element | null} */
  #focused = null;
  /** Whether the focus is on the news only for want of anything better. */
  #parked = false;

  /**
   * @param {HTMLElement} app
   * @param {View} view
   * @param {HTMLElement} rules
   * @param {Director} director
   */
  constructor(app, view, rules, director) {
    this.director = director;
    playWith(view.faces);
    const root = h("div.board", null, this.#bar, this.main, this.panel.element);
    this.stage = new Stage(root, view, () => this.draw());
    app.replaceChildren(root);
    if (view.sheet) this.panel.page("sheet", view.sheet.title);
    this.panel.page("rules", "Rules").append(h("p.goal", null, view.goal), this.#notes, rules);
    this.panel.page("scores", "Scores");
    this.panel.page("log", "Log");
    const { signal } = this.closing;
    addEventListener("resize", () => this.draw(), { signal });
    /** @param {Event} event */
    const onFocus = ({ target }) => {
      this.#focused = target instanceof Element && target.closest(".play, dialog") ? target : null;
      this.#parked &&= target === this.#news || Boolean(this.#focused?.closest("dialog"));
    };
    document.addEventListener("focusin", onFocus, { signal });
    document.addEventListener("close", () => this.#keepFocus(false), { capture: true, signal });
    arrangeByHand(
      this.#hands,
      () => this.stage.view,
      () => this.draw(),
    );
    readOnHold(this.#hands, (name) => this.scene.picking?.read(name));
  }

  /** @returns {Scene} */
  get scene() {
    return { ...this.director.cast(), view: this.stage.view, bubbles: this.stage.bubbles };
  }

  draw() {
    if (this.closing.signal.aborted) return;
    const { scene } = this;
    const hadFocus = this.main.contains(document.activeElement);
    const { view } = scene;
    this.#drawBar(view);
    this.#hands.hidden = !view.zones.some(
      (zone) => zone.layout === "fan" && zone.owner === view.seat,
    );
    patch(this.#controls, ...this.director.controls(scene));
    patch(this.#hands, drawHands(scene, this.#hands));
    this.#drawNews(scene);
    this.#felt.draw(scene);
    fitStrip(this.#controls);
    this.#drawPanel(scene);
    this.#keepFocus(hadFocus);
  }

  focus() {
    const stop = STOPS.map((each) => this.main.querySelector(each)).find(Boolean);
    /** @type {HTMLElement} */ (stop).focus({ preventScroll: true });
    this.#parked = stop === this.#news;
  }

  /**
   * A keyboard player whose card, button or dialog has gone carries on from the hand.
   * @param {boolean} hadFocus
   */
  #keepFocus(hadFocus) {
    const { activeElement, body } = document;
    const isGone = this.#focused && !this.#focused.checkVisibility();
    const isAdrift =
      activeElement === body || activeElement?.matches(":disabled, dialog:not([open]) *");
    if (isAdrift ? hadFocus || isGone : this.#parked && activeElement === this.#news) this.focus();
  }

  /** @param {View} view */
  #drawBar(view) {
    const round = view.rounds
      ? view.rounds > 1 && `Round ${view.round} of ${view.rounds}`
      : view.round > 1 && `Round ${view.round}`;
    /** @param {string} id @param {string} label */
    const opener = (id, label) =>
      iconButton(id, label, {
        class: "opener",
        "data-key": id,
        onclick: () => this.panel.open(id),
      });
    patch(
      this.#bar,
      h("a.brand", { href: pages.home, "aria-label": "Dozen: all games" }, logo()),
      h("div.title", null, h("h1", null, view.title), h("p", null, round || view.goal)),
      view.sheet
        ? opener("sheet", view.sheet.title)
        : hasTrials(this.stage.log) && opener("notebook", "Notebook"),
      opener("rules", "Rules"),
      ...this.director.buttons(),
    );
  }

  /** @param {Scene} scene */
  #drawNews({ names }) {
    const { log } = this.stage;
    const latest = log
      .slice(-LINES_OF_NEWS)
      .map((entry) => h("span", keyOf(entry), names.rich(entry.text), " "));
    patch(this.#news, latest.length ? latest : "Log");
    // Only lines that are new to this list are read out.
    patch(
      this.#voice,
      log.slice(-12).map((entry) => h("p", keyOf(entry), names.fill(entry.text))),
    );
  }

  /** @param {Scene} scene */
  #drawPanel(scene) {
    const { panel, stage } = this;
    const { view, names } = scene;
    if (view.sheet) panel.page("sheet", view.sheet.title);
    if (panel.shows("sheet")) patch(panel.page("sheet", ""), sheetList(scene));
    if (hasTrials(stage.log)) panel.page("notebook", "Notebook");
    if (["scores", "notebook", "log"].some((id) => panel.shows(id))) stage.recall();
    if (panel.shows("notebook")) patch(panel.page("notebook", ""), notebookPage(scene, stage.log));
    if (panel.shows("scores"))
      patch(panel.page("scores", ""), this.#scores.content(view, names, stage.log));
    if (panel.shows("log")) this.#log.draw(panel.page("log", ""), stage.log, names);
    const held = view.zones
      .filter((zone) => zone.layout === "fan" && zone.owner === view.seat)
      .flatMap((zone) => zone.cards);
    const notes = [...new Set(held)].filter((name) => view.notes[name] || wordingOf(name));
    const terms = notes.map((name) => [
      h("dt", null, spoken(view.deck, name)),
      h("dd", null, view.notes[name] ?? wordingOf(name)),
    ]);
    patch(
      this.#notes,
      terms.length > 0 && [h("h2", null, "In your hand"), h("dl.specials", null, terms)],
    );
  }
}
