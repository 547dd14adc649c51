/** A game in play. The table's updates and the player's moves take turns in one queue. */

/** @import { TableApi } from "../../net/api.js" */
/** @import { Cast } from "../../board/scene.js" */
/** @import { Catalogue, ChatLine, Choice, Entry, Table, View } from "../../lib/types.js" */
/** @import { Visit } from "../party/visit.js" */
import { Board } from "../../board/board.js";
import { readAloud } from "../../session/speech.js";
import { levelOf } from "../setup/bots.js";
import { Hints } from "../../session/hints.js";
import { Mover } from "../../session/mover.js";
import { Queue } from "../../session/queue.js";
import { PatientPicking, Taps } from "../../session/taps.js";
import { Unsent } from "../../session/unsent.js";
import { showUpdate } from "../../session/updates.js";
import { rulesPage } from "../common/rules.js";
import { sound } from "../../lib/device/sounds.js";
import { Names } from "../../lib/words.js";
import { Chat } from "../party/chat.js";
import { drawControls } from "./controls.js";
import { barButtons } from "../party/menu.js";
import { needlessChoice, Turn } from "../../session/turn.js";

/** @type {Record<string, number>} */
const TEMPOS = { slow: 1.3, normal: 1, fast: 0.6, instant: 0 };
const CATCHING_UP = 0.3;
const MESSAGE_MS = 5000;

/**
 * @typedef {object} Ending
 * @property {() => HTMLElement} words at the head of the result
 * @property {() => HTMLElement} ways at its foot
 * @property {() => HTMLElement} onwards at the table, once it is closed
 */

export class LiveGame {
  online = true;
  /** In place of the prompt, for a moment. @type {{text: string, isRefusal: boolean} | null} */
  message = null;
  /**
   * Called once each update is on the board, with the entries that it acted out. The next update
   * waits for a promise that one returns.
   * @type {((entries: Entry[]) => unknown)[]}
   */
  watchers = [];
  /** What a lesson offers after the game, in place of a rematch. @type {Ending | null} */
  ending = null;
  /** Called between a round's summary and the next deal. */
  beforeDeal = () => {};
  /** @type {Queue} */
  queue = new Queue(() => this.#afterTask());
  /** @type {Mover} */
  mover = new Mover(this);
  /** @type {Taps} */
  taps = new Taps(this);
  /** @type {Hints} */
  hints = new Hints(this);
  /** @type {PatientPicking} */
  picking = new PatientPicking(this);
  /** @type {Cast["clock"]} */
  #clock = null;
  #hasMovedOn = false;
  #messageTimer = 0;

  /**
   * @param {HTMLElement} app
   * @param {TableApi} api
   * @param {Catalogue} catalogue
   * @param {Table} table
   * @param {View} view
   * @param {Visit} [visit] which a lesson lacks
   */
  constructor(app, api, catalogue, table, view, visit) {
    this.visit = visit;
    this.api = api;
    this.catalogue = catalogue;
    /** The latest update that has been shown. */
    this.table = { ...table, view, version: -1 };
    this.unsent = new Unsent(table.id, table.seat);
    this.turn = new Turn(api);
    const { armed, seen } = this.unsent.kept.turn;
    this.turn.armed = armed && seen === table.log_length;
    this.board = new Board(app, view, rulesPage(api.rulesPath), {
      cast: () => this.#cast(),
      buttons: () => barButtons(this),
      controls: (scene) => drawControls(this, scene),
    });
    this.chat = new Chat(this);
    readAloud(this);
    this.board.main.addEventListener(
      "keydown",
      (event) => event.key === "Escape" && this.takeBack(),
    );
    const ticker = setInterval(() => this.#clock && this.draw(), 1000);
    this.signal.addEventListener("abort", () => clearInterval(ticker));
  }

  /** Aborted when the game leaves the page. @returns {AbortSignal} */
  get signal() {
    return this.board.closing.signal;
  }

  /** @returns {View} */
  get view() {
    return this.board.stage.view;
  }

  get names() {
    return new Names(
      this.table.seats.map((sitter) => sitter.name ?? ""),
      this.table.seat,
    );
  }

  get hint() {
    return this.hints.current;
  }

  /** @returns {boolean} */
  get isBusy() {
    return this.mover.isBusy;
  }

  /** Whether a staged move was the player's own, and not a needless one made for them. */
  get canUnstage() {
    return this.turn.staged.length > (needlessChoice(this.table.view) ? 1 : 0);
  }

  /** What the times of animations are multiplied by. */
  get tempo() {
    const behind = this.queue.length > this.view.players + 2;
    return TEMPOS[this.table.pace] * (behind ? CATCHING_UP : 1);
  }

  draw() {
    if (this.signal.aborted) return;
    this.board.main.ariaBusy = `${this.isBusy}`;
    this.board.draw();
    this.chat.draw();
    const { version, log_length: seen } = this.table;
    if (version >= 0)
      this.unsent.keep({ turn: { moves: this.mover.unsent, seen, armed: this.turn.armed } });
  }

  /** @param {Table} table */
  show(table) {
    if (table.view) this.receive(table, table.view);
  }

  /** @param {ChatLine[]} lines @param {boolean} isNews */
  hear(lines, isNews) {
    this.chat.add(lines, isNews);
  }

  drawConnection() {
    this.online = !this.api.isDown;
    this.draw();
  }

  close() {
    this.board.closing.abort();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  }

  /** @param {Table} table @param {View} view */
  receive(table, view) {
    const ends = performance.now() + (table.seconds_left ?? 0) * 1000;
    this.queue.add(async () => {
      if (this.signal.aborted) return;
      const entries = await showUpdate(this, table, view);
      if (this.signal.aborted) return;
      this.#hasMovedOn ||= entries !== null;
      this.#clock =
        table.timer && table.seconds_left !== null ? { ends, seconds: table.timer } : null;
      for (const watcher of this.watchers) await watcher(entries ?? []);
    });
  }

  /** @param {string} text @param {boolean} isRefusal @param {number} [lasts] milliseconds */
  tell(text, isRefusal, lasts = MESSAGE_MS + text.length * 20) {
    clearTimeout(this.#messageTimer);
    this.message = text ? { text, isRefusal } : null;
    if (text && lasts < Infinity)
      this.#messageTimer = setTimeout(() => this.tell("", false), lasts);
    if (isRefusal) sound("refusal");
    this.draw();
  }

  /** @param {Choice} choice @param {string} [words] */
  choose(choice, words) {
    this.taps.offerChoice(choice, words);
  }

  /** Send these moves after the staged ones. @param {string[]} moves */
  send(moves) {
    this.mover.send(moves);
  }

  /** @param {string[]} moves */
  stage(moves) {
    this.mover.stage(moves);
  }

  /** Put back the picked cards, or else the latest staged move. */
  takeBack() {
    const act = () => {
      if (this.picking.isEmpty && this.canUnstage) this.mover.unstage(this.turn.staged.length - 1);
      this.picking.clear();
      this.tell("", false);
    };
    this.taps.offer({ target: "take back", act });
  }

  askForHint() {
    return this.hints.ask();
  }

  /** @returns {Cast} */
  #cast() {
    const { table, view, picking, catalogue } = this;
    picking.hinted = this.hints.lit(view);
    return {
      names: this.names,
      words: table.words,
      sitters: table.seats.map((sitter) => ({ ...sitter, level: levelOf(catalogue, sitter.bot) })),
      picking: table.seat === null ? null : picking,
      clock: this.#clock,
    };
  }

  #afterTask() {
    if (this.signal.aborted) return;
    if (!this.queue.length && this.#hasMovedOn && !this.isBusy) {
      this.#hasMovedOn = false;
      this.mover.resume();
    }
    if (!this.mover.isInterrupted) this.taps.release();
    // With no animation, only the last of a run of updates would be seen.
    if (!this.queue.length || this.tempo) this.draw();
  }
}
