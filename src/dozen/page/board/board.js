/** The whole screen of a game: the bar, the felt, the viewer's hand and the side panel. */

/** @import { Child, Props } from "../lib/dom.js" */
/** @import { View } from "../lib/types.js" */
/** @import { Page } from "./panel.js" */
/** @import { Cast, Scene } from "./model/scene.js" */
import { h, iconButton, kept, mount, redraw } from "../lib/dom.js";
import { shrinkToFit } from "../lib/shrink.js";
import { titleOf } from "../lib/titles.js";
import { handsOf } from "../lib/view.js";
import { pages } from "../net/transport.js";
import { playWith, spoken, wordingOf } from "./cards/card.js";
import { drawFelt } from "./felt/felt.js";
import { Fitter } from "./felt/fit.js";
import { Focus } from "./focus.js";
import { Gestures } from "./hand/gestures.js";
import { drawHands, roomOn } from "./hand/hand.js";
import { arrange } from "./hand/order.js";
import { latestLines, LogPage, spokenLines } from "./log.js";
import { lookOf, wear } from "../lib/look.js";
import { Panel } from "./panel.js";
import { hasTrials, notebookPage } from "./results/notebook.js";
import { ScoresPage } from "./results/scores.js";
import { sheetList } from "./felt/sheet.js";
import { Stage } from "./stage.js";
import { fitStrip } from "./strip.js";
import { t, tc } from "../lib/language/translate.js";

/**
 * What a live table or a replay puts on the board.
 * @typedef {object} Director
 * @property {() => Cast} cast
 * @property {() => Child} buttons for the bar
 * @property {(scene: Scene) => Child} controls between the felt and the hand
 * @property {() => Page[]} [pages] more for the panel
 * @property {() => Child} [cover] in place of the controls, if it is anything
 * @property {() => Child} [aside]
 * @property {() => string | undefined} [occasion] a word for the bar, such as "Lesson"
 * @property {() => Props} [play] more props for the room for play
 */

export class Board {
  root = h("div.board");
  /** Aborted when something else takes the page. */
  closing = new AbortController();
  panel = new Panel(this.root, () => this.draw());
  #fitter = new Fitter();
  #log = new LogPage();
  #scores = new ScoresPage();
  #focus = new Focus(this.root, this.closing.signal);
  /** What the last drawing showed of the room that there is. */
  #room = { hand: /** @type {ReturnType<typeof roomOn> | null} */ (null), isWide: false };
  #gestures = new Gestures(this.root, {
    read: (name) => this.director.cast().picking?.read(name),
    arrange: (zone, keys) => arrange(this.stage.view, zone, keys),
  });
  #isMeasuring = false;
  /** A hand that comes and goes keeps its room, or the table would jump at every turn. */
  #hasHeld = false;
  /** The director is not asked until it has the board. */
  #isReady = false;
  #draw;
  #rules;

  /**
   * @param {HTMLElement} app
   * @param {View} view
   * @param {HTMLElement} rules
   * @param {Director} director
   */
  constructor(app, view, rules, director) {
    playWith(view.faces);
    wear(lookOf(view), this.closing.signal);
    this.director = director;
    this.#rules = rules;
    /** @type {Stage} */
    this.stage = new Stage(this.root, view, () => this.draw());
    this.panel.current = view.sheet ? "sheet" : "rules";
    mount(app, () => kept(this.root));
    this.#draw = mount(this.root, () => this.#isReady && this.#view(), () => this.#isReady && this.#measure());
    this.#isReady = true;
    redraw();
    addEventListener("resize", redraw, { signal: this.closing.signal });
  }

  /** At once, as an animation needs. Otherwise `redraw` will do. */
  draw() {
    if (!this.closing.signal.aborted) this.#draw();
  }

  #view() {
    const { director, stage, panel } = this;
    const scene = { ...director.cast(), view: stage.view, bubbles: stage.bubbles };
    const { view, names } = scene;
    const { hand, isWide } = this.#room;
    const cover = director.cover?.();
    const news = h("button.news", { title: t("Open the log"), onclick: () => panel.open("log") }, latestLines(stage.log, names));
    this.#focus.note();
    this.#hasHeld = view.seat !== null && (this.#hasHeld || handsOf(view).length > 0);
    return [
      this.#bar(view),
      h(
        cover ? "main.play.covered" : "main.play",
        { ...director.play?.(), "data-key": "play" },
        drawFelt(scene, this.#fitter, isWide, news),
        h("div.controls", null, !cover && director.controls(scene)),
        h("div.hands", { hidden: !this.#hasHeld }, hand && drawHands(scene, hand, this.#gestures.dragged)),
        h("p.unseen", { "aria-live": "polite" }, this.#gestures.status),
        h("div.unseen", { role: "log", "aria-label": t("What just happened") }, spokenLines(stage.log, names)),
        cover && h("section.hand-cover", { "aria-label": t("The cards are covered") }, cover),
      ),
      director.aside?.(),
      panel.view(this.#pages(scene)),
      kept(stage.air),
    ];
  }

  /** Only the browser knows how much room there is. If that has changed, the board is drawn again. */
  #measure() {
    const { panel, stage, root } = this;
    const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (root.querySelector(selector));
    const rim = part(".rim");
    const room = { hand: roomOn(part(".hands"), stage.view), isWide: rim.offsetWidth > rim.offsetHeight * 1.7 };
    const isSeen = part(".panel").offsetWidth > 0;
    const isOutdated = JSON.stringify(room) !== JSON.stringify(this.#room) || isSeen !== panel.isSeen;
    [this.#room, panel.isSeen] = [room, isSeen];
    if (isOutdated && !this.#isMeasuring) {
      this.#isMeasuring = true;
      this.draw();
      this.#isMeasuring = false;
      return;
    }
    fitStrip(part(".controls"));
    this.#fitter.fit(rim, part(".felt"), stage.view);
    const shelf = part(".hands");
    shelf.classList.toggle("scrolls", shelf.scrollHeight > shelf.clientHeight + 1);
    shrinkToFit(root);
    this.#focus.keep();
    if (["scores", "notebook", "log"].some((id) => panel.shows(id))) stage.recall();
  }

  /** @param {View} view */
  #bar(view) {
    const occasion = this.director.occasion?.();
    const round = view.rounds
      ? view.rounds > 1 && t("Round {n} of {total}", { n: view.round, total: view.rounds })
      : view.round > 1 && t("Round {n}", { n: view.round });
    /** @param {string} id @param {string} label */
    const opener = (id, label) =>
      iconButton(id, label, { class: "opener", "data-key": id, onclick: () => this.panel.open(id) });
    return h(
      "header.bar",
      null,
      h("a.brand", { href: pages.home, "aria-label": t("Dozen: all games") }, h("span.logo")),
      h("div.title", null, h("h1", null, titleOf(view)), h("p", null, occasion && h("b", null, `${occasion} · `), round || view.goal)),
      view.sheet ? opener("sheet", view.sheet.title) : hasTrials(this.stage.log) && opener("notebook", tc("tab: the cards that were tried", "Notebook")),
      opener("rules", t("Rules")),
      this.director.buttons(),
    );
  }

  /** @param {Scene} scene @returns {Page[]} */
  #pages(scene) {
    const { view, names } = scene;
    const { log } = this.stage;
    const rules = () => [h("p.goal", null, view.goal), specialsInHand(view), kept(this.#rules)];
    return [
      ...(view.sheet ? [{ id: "sheet", label: view.sheet.title, content: () => sheetList(scene) }] : []),
      { id: "rules", label: t("Rules"), content: rules },
      { id: "scores", label: t("Scores"), content: () => this.#scores.view(view, names, log) },
      { id: "log", label: tc("tab: what has happened", "Log"), content: () => this.#log.view(log, names) },
      ...(this.director.pages?.() ?? []),
      ...(hasTrials(log) ? [{ id: "notebook", label: tc("tab: the cards that were tried", "Notebook"), content: () => notebookPage(scene, log) }] : []),
    ];
  }
}

/** @param {View} view */
function specialsInHand(view) {
  const held = new Set(handsOf(view).flatMap((zone) => zone.cards));
  const terms = [...held].flatMap((name) => {
    const note = view.notes[name] ?? wordingOf(name);
    return note ? [h("dt", null, spoken(view.deck, name)), h("dd", null, note)] : [];
  });
  return h("section.in-hand", null, terms.length > 0 && [h("h2", null, t("In your hand")), h("dl.specials", null, terms)]);
}
