/** The table's screen: it joins a session to a board, and lets other screens add their parts. */

/** @import { Cast } from "../../board/model/scene.js" */
/** @import { Catalogue, Entry, RoundEnd, Table, View } from "../../lib/types.js" */
/** @import { TableApi } from "../../net/api.js" */
/** @import { Dealt, Event } from "../../session/turn.js" */
/** @import { Now, Part } from "./part.js" */
import { Board } from "../../board/board.js";
import { beforeTheDeal } from "../../board/model/transfers.js";
import { announceTurn } from "../../lib/device/alerts.js";
import { sound } from "../../lib/device/sounds.js";
import { hush } from "../../lib/device/speech.js";
import { redraw } from "../../lib/dom.js";
import { t, watchLanguage } from "../../lib/language/translate.js";
import { isAloneWithBots, isMyTurn } from "../../lib/view.js";
import { Names } from "../../lib/words.js";
import { reasonOf, requestId } from "../../net/api.js";
import { Session } from "../../session/session.js";
import { keepUnsent, unsentAt } from "../../session/unsent.js";
import { characterAt } from "../cast/record.js";
import { rulesPage } from "../common/rules.js";
import { levelOf } from "../setup/bots.js";
import { drawControls } from "./controls.js";
import { pickingIn } from "./picking.js";
import { noticeWords } from "./prompt.js";
import { readAloud } from "./read_aloud.js";
import { openResult, openRound } from "./summary.js";

/** @type {Record<string, number>} */
const TEMPOS = { slow: 1.3, normal: 1, fast: 0.6, instant: 0, whenever: 1 };
const CATCHING_UP = 0.3;
const HURRIED = 0.35;
const MESSAGE_MS = 5000;

export class TableScreen {
  /** In place of the prompt, for a moment. @type {{text: string, isRefusal: boolean} | null} */
  message = null;
  #messageTimer = 0;
  /** @type {Cast["clock"]} */
  #clock = null;
  /** When the viewer's silence lets the open challenge go. @type {number | null} */
  #lapses = null;
  /** When each update's turn timer runs out. @type {WeakMap<Table, number>} */
  #deadlines = new WeakMap();
  /** @type {HTMLDialogElement | null} */
  #result = null;
  /** What the viewer is reading, if it keeps them from the table. @type {"note" | "note that holds the bots" | null} */
  #reading = null;
  /** Whether the host was last told that they are reading. */
  #isHolding = false;
  /** Reports go one at a time, so that none overtakes another. @type {Promise<unknown>} */
  #reported = Promise.resolve();
  #first;
  #board;
  #session;

  /**
   * @param {HTMLElement} app
   * @param {TableApi} api
   * @param {Catalogue} catalogue
   * @param {Table} table one that is dealt, which `show` is then given
   * @param {Part[]} parts
   */
  constructor(app, api, catalogue, table, parts) {
    this.api = api;
    this.catalogue = catalogue;
    /** @type {Part[]} */
    this.parts = [readAloud(), ...parts];
    this.#first = /** @type {Dealt} */ (table);
    this.#board = new Board(app, this.#first.view, rulesPage(api.rulesPath), {
      occasion: () => this.parts.find((part) => part.occasion)?.occasion?.(),
      cast: () => this.#cast(),
      buttons: () => this.gather("buttons"),
      controls: (scene) => drawControls(this.now, scene),
      pages: () => this.gather("pages").flat(),
      cover: () => this.gather("cover").find(Boolean),
      aside: () => this.gather("aside"),
      play: () => Object.assign({ "aria-busy": Boolean(this.#session.state.work) }, ...this.gather("play")),
    });
    const { stage, root } = this.#board;
    const key = `${table.id} ${table.seat}`;
    this.#session = new Session(unsentAt(key), {
      nonce: requestId(),
      post: (route, body) => api.post(route, body),
      keep: (unsent) => keepUnsent(key, unsent),
      jump: (to, isFirst) => this.#jump(to, isFirst),
      play: (entries, view) => this.#play(entries, view),
      write: (entries) => stage.write(entries),
      rewind: (entries, view) => stage.rewind(entries, view),
      tell: (notice) => this.tell(...noticeWords(notice, this.now)),
      shown: (entries, before) => this.#shown(entries, before),
      // With no animation, only the last of a run of updates would be seen.
      changed: () => (this.tempo || this.#session.backlog < 2) && redraw(),
    });
    root.addEventListener("keydown", ({ key, target }) => {
      if (key === "Escape" && target instanceof Element && target.closest(".play")) this.take({ type: "back" });
    });
    root.addEventListener("click", ({ target }) => target instanceof Element && target.closest(".rim") && this.#hurry());
    stage.onMoment = (moment) => this.parts.forEach((part) => part.moment?.(this.now, moment));
    watchLanguage(() => this.tell(""), this.signal);
    const ticker = setInterval(() => (this.#clock || this.#lapses) && redraw(), 1000);
    this.signal.addEventListener("abort", () => clearInterval(ticker));
  }

  /** Aborted when the table leaves the page. @returns {AbortSignal} */
  get signal() {
    return this.#board.closing.signal;
  }

  /** @returns {Now} */
  get now() {
    const { api, catalogue } = this;
    const { state: turn, backlog } = this.#session;
    const { view, log } = this.#board.stage;
    const table = turn.table ?? this.#first;
    const names = new Names(table.seats.map((sitter) => sitter.name ?? ""), table.seat);
    return { table, view, turn, names, log, api, catalogue, isBehind: backlog > 1, screen: this };
  }

  /** What the times of animations are multiplied by. @returns {number} */
  get tempo() {
    const { pace, seats } = this.#session.state.table ?? this.#first;
    return TEMPOS[pace] * (this.#session.backlog > seats.length + 2 ? CATCHING_UP : 1);
  }

  /** The whole seconds left in which to doubt a move, if they are running. @returns {number | null} */
  get secondsToDoubt() {
    return this.#lapses && !this.#isHolding ? Math.max(1, Math.ceil((this.#lapses - performance.now()) / 1000)) : null;
  }

  /** Stop that clock until play goes on, as for a hint. */
  holdChallenge() {
    if (!this.#lapses) return;
    this.#isHolding = true;
    this.#post({ version: this.now.table.version, reading: true });
  }

  /** @param {Table} table */
  show(table) {
    if (!table.view) return;
    if (table.timer && table.seconds_left !== null) this.#deadlines.set(table, performance.now() + table.seconds_left * 1000);
    this.#session.receive(/** @type {Dealt} */ (table));
  }

  close() {
    this.#session.close();
    this.#board.closing.abort();
    hush();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  }

  /** Pass a tap to the turn. @param {Event} event */
  take(event) {
    this.#session.take(event);
  }

  /**
   * What each part has for one place.
   * @template {"buttons" | "pages" | "actions" | "notice" | "cover" | "aside" | "guide" | "play" | "resultHead" | "resultBody" | "resultFoot"} Place
   * @param {Place} place
   */
  gather(place) {
    const { now } = this;
    const found = this.parts.flatMap((part) => (part[place] ? [part[place](now)] : []));
    return /** @type {ReturnType<NonNullable<Part[Place]>>[]} */ (found);
  }

  /** @param {string} text @param {boolean} [isRefusal] @param {number} [lasts] milliseconds */
  tell(text, isRefusal = false, lasts = MESSAGE_MS + text.length * 20) {
    clearTimeout(this.#messageTimer);
    this.message = text ? { text, isRefusal } : null;
    if (text && lasts < Infinity) this.#messageTimer = setTimeout(() => this.tell(""), lasts);
    if (isRefusal) sound("refusal");
    redraw();
  }

  /** A bubble over a seat. @param {number} seat @param {string} text */
  say(seat, text) {
    this.#board.stage.say(seat, text);
    redraw();
  }

  /** @param {string} id */
  openPanel(id) {
    this.#board.panel.open(id);
  }

  /** @param {string} id a page of the panel */
  isShowing(id) {
    return this.#board.panel.shows(id);
  }

  showResult() {
    if (this.parts.some((part) => part.isDisplay)) return;
    if (!this.#result?.open) this.#result = openResult(this);
  }

  /** Once all that has come is shown, a round's summary included. @param {() => unknown} task */
  afterUpdates(task) {
    this.#session.inTurn(task);
  }

  /** A note has been opened or put away. @param {"note" | "note that holds the bots" | null} what */
  setReading(what) {
    this.#reading = what;
    this.#report();
  }

  /** A tap on the felt, from a person who is waiting for bots alone, speeds them up until their own turn. */
  #hurry() {
    const { stage } = this.#board;
    const { table, turn } = this.now;
    const isWaiting = !table.view.is_over && !isMyTurn(table.view) && !table.view.choices.length && !turn.work;
    if (!isWaiting || !isAloneWithBots(table) || stage.haste < 1 || this.#reading) return;
    stage.haste = HURRIED;
    this.#post({ version: table.version, hurry: true });
  }

  /** @param {object} body */
  #post(body) {
    this.#reported = this.#reported.then(() => this.api.post("shown", body).catch(reasonOf));
  }

  /** The time to call, and a race, start when the player can see them and is not reading a note. */
  #report() {
    const { table, isBehind } = this.now;
    if (table.seat === null || this.signal.aborted) return;
    const isUrgent = table.view.owes_call === table.seat || (table.view.race && !isBehind);
    const reading = this.#reading === "note that holds the bots" || (this.#reading !== null && (isUrgent || this.#isHolding));
    if (!isUrgent && !reading && !this.#isHolding) return;
    this.#isHolding = reading;
    this.#post({ version: table.version, reading });
  }

  /** @returns {Cast} */
  #cast() {
    const { now } = this;
    const { table, names, catalogue } = now;
    return {
      names,
      words: table.words,
      sitters: table.seats.map((sitter, seat) => ({ ...sitter, level: levelOf(catalogue, sitter.bot), character: characterAt(table, seat) })),
      picking: table.seat === null ? null : pickingIn(now),
      clock: this.#clock,
    };
  }

  /** To a table that does not follow from the last. @param {Dealt} table @param {boolean} isFirst */
  #jump({ log, view }, isFirst) {
    const { stage } = this.#board;
    const isJustDealt = isFirst && log[0]?.kind === "start" && log.every((entry) => entry.kind !== "move");
    stage.log = [];
    stage.history = log[0]?.n > 0 ? () => this.api.history() : null;
    stage.view = isJustDealt ? beforeTheDeal(view) : view;
    if (!isJustDealt) stage.write(log);
    return isJustDealt ? log : [];
  }

  /** @param {Entry[]} entries @param {View} view */
  #play(entries, view) {
    /** @param {RoundEnd} round */
    const roundEnded = async (round) => {
      redraw();
      if (!document.hidden && !this.signal.aborted) await openRound(this.now, round);
      for (const part of this.parts) part.beforeDeal?.(this.now);
    };
    return this.#board.stage.play(entries, view, this.tempo, roundEnded);
  }

  /** @param {Entry[]} entries @param {Dealt | null} before */
  async #shown(entries, before) {
    const { table } = this.now;
    const ends = this.#deadlines.get(table);
    const isNew = table.version !== before?.version;
    this.#clock = ends && table.timer ? { ends, seconds: table.timer } : null;
    const seconds = table.seconds_to_doubt;
    this.#lapses = seconds === undefined ? null : performance.now() + seconds * 1000;
    if (isNew && !this.message?.isRefusal) this.message = null;
    if (isNew && table.timed_out) this.tell(t("Time ran out, so a bot played for you."), true);
    if (table.view.choices.length) this.#board.stage.haste = 1;
    announceTurn(table.view, before?.view);
    const waits = this.parts.map((part) => this.signal.aborted || part.shown?.(this.now, entries));
    if (table.view.is_over && !before?.view.is_over && !this.signal.aborted) this.showResult();
    if (isNew) this.#report();
    if (waits.some((wait) => wait instanceof Promise)) redraw();
    await Promise.all(waits);
  }
}
