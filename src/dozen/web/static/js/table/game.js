/** A game in play. The server's updates and the player's moves take turns in one queue. */

/** @import { TableApi } from "../api.js" */
/** @import { Cast } from "../board/scene.js" */
/** @import { Catalogue, Choice, Entry, Hint, Table, View } from "../types.js" */
import { reasonOf } from "../api.js";
import { Board } from "../board/board.js";
import { beforeTheDeal } from "../board/model.js";
import { rulesPage } from "../rules.js";
import { sound } from "../sounds.js";
import { Names } from "../words.js";
import { announceTurn, isMyTurn } from "./alerts.js";
import { Chat } from "./chat.js";
import { drawControls } from "./controls.js";
import { ignoreEchoes } from "./echoes.js";
import { barButtons } from "./menu.js";
import { Picking } from "./picking.js";
import { showResult, showRound } from "./summary.js";
import { needlessChoice, Turn } from "./turn.js";

/** @type {Record<string, number>} */
const TEMPOS = { slow: 1.3, normal: 1, fast: 0.6, instant: 0 };
const CATCHING_UP = 0.3;
const MESSAGE_MS = 5000;

export class LiveGame {
  online = true;
  /** In place of the prompt, for a moment. @type {{text: string, isRefusal: boolean} | null} */
  message = null;
  /** @type {Hint | null} */
  hint = null;
  /** @type {Cast["clock"]} */
  #clock = null;
  #queue = Promise.resolve();
  #waiting = 0;
  #acting = false;
  /** The version that holds the player's latest moves. */
  #awaited = 0;
  /** Staged moves that another seat's move, or a lost connection, came between. @type {string[]} */
  #interrupted = [];
  #resumes = false;
  #messageTimer = 0;

  /**
   * @param {HTMLElement} app
   * @param {TableApi} api
   * @param {Catalogue} catalogue
   * @param {Table} table
   * @param {View} view
   */
  constructor(app, api, catalogue, table, view) {
    this.api = api;
    this.catalogue = catalogue;
    /** The latest update that has been shown. */
    this.table = { ...table, view, version: -1 };
    this.turn = new Turn(api);
    this.picking = new Picking({
      view: () => this.view,
      choose: (choice, words) => this.choose(choice, words),
      tell: (text, isRefusal) => this.tell(text, isRefusal),
      draw: () => this.tell("", false),
    });
    this.board = new Board(app, view, rulesPage(`${api.path}/rules`), {
      cast: () => this.#cast(),
      buttons: () => barButtons(this),
      controls: (scene) => drawControls(this, scene),
    });
    this.chat = new Chat(this);
    this.board.main.addEventListener(
      "keydown",
      (event) => event.key === "Escape" && this.takeBack(),
    );
    ignoreEchoes(this.board.main, () => this.isBusy);
    setInterval(() => this.#clock && this.draw(), 1000);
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

  /** Whether a move of the player's is on its way, so that a second tap must not make another. */
  get isBusy() {
    return this.#acting || this.table.version < this.#awaited;
  }

  /** Whether a staged move was the player's own, and not a needless one made for them. */
  get canUnstage() {
    return this.turn.staged.length > (needlessChoice(this.table.view) ? 1 : 0);
  }

  draw() {
    this.board.main.ariaBusy = `${this.isBusy}`;
    this.board.draw();
    this.chat.drawWarning();
  }

  /** @param {Table} table @param {View} view */
  receive(table, view) {
    const ends = performance.now() + (table.seconds_left ?? 0) * 1000;
    this.online = true;
    this.#enqueue(async () => {
      await this.#catchUp(table, view);
      this.#clock =
        table.timer && table.seconds_left !== null ? { ends, seconds: table.timer } : null;
    });
  }

  /** @param {string} text @param {boolean} isRefusal */
  tell(text, isRefusal) {
    clearTimeout(this.#messageTimer);
    this.message = text ? { text, isRefusal } : null;
    if (text)
      this.#messageTimer = setTimeout(() => this.tell("", false), MESSAGE_MS + text.length * 20);
    if (isRefusal) sound("refusal");
    this.draw();
  }

  /** @param {Choice} choice @param {string} [words] */
  choose(choice, words) {
    if (choice.ends_batch || words) this.send([choice.move], words);
    else this.stage([choice.move]);
  }

  /** @param {string[]} moves @param {string} [words] */
  send(moves, words) {
    const { version } = this.table;
    this.#act(async () => {
      this.#awaited = await this.turn.send(moves, version, words);
    });
  }

  /**
   * Show moves that are not sent yet, unless they leave nothing to decide.
   * @param {string[]} moves
   */
  stage(moves) {
    const { turn, hint } = this;
    const { version } = this.table;
    this.#act(async () => {
      const preview = await turn.preview(moves);
      const news = preview.log.slice(turn.log.length);
      turn.staged.push(preview);
      await this.board.stage.play(news, preview.view, this.#tempo);
      const isFollowed = hint && hint.moves.length > 1 && `${moves}` === hint.moves[0];
      if (isFollowed) this.hint = { ...hint, moves: hint.moves.slice(1) };
      const needless = needlessChoice(preview.view);
      if (needless) this.#awaited = await turn.send([needless.move], version);
    });
  }

  /** Put back the picked cards, or else the latest staged move. */
  takeBack() {
    if (this.isBusy) return;
    if (this.picking.isEmpty && this.canUnstage) this.#unstage(this.turn.staged.length - 1);
    this.picking.clear();
    this.tell("", false);
  }

  async askForHint() {
    const { moves } = this.turn;
    this.picking.clear();
    this.tell("Thinking…", false);
    /** @type {Hint} */
    const hint = await this.api.get(
      `hint?${new URLSearchParams(moves.map((move) => ["staged", move]))}`,
    );
    const stillFits = hint.version === this.table.version && `${moves}` === `${this.turn.moves}`;
    if (stillFits && !this.isBusy) this.hint = hint;
    this.tell("", false);
  }

  /** @returns {Cast} */
  #cast() {
    const { table, view, picking } = this;
    const levelOf = (/** @type {string | null} */ bot) =>
      this.catalogue.bots.find((each) => each.name === bot)?.level ?? "";
    const advised = this.hint?.moves.slice(0, 1) ?? view.suggestion.slice(0, 1);
    picking.hinted = view.choices.find((choice) => advised.includes(choice.move)) ?? null;
    return {
      names: this.names,
      words: table.words,
      sitters: table.seats.map((sitter) => ({ ...sitter, level: levelOf(sitter.bot) })),
      picking: table.seat === null ? null : picking,
      clock: this.#clock,
    };
  }

  get #tempo() {
    const behind = this.#waiting > this.view.players + 2;
    return TEMPOS[this.table.pace] * (behind ? CATCHING_UP : 1);
  }

  /** @param {() => Promise<void>} task */
  #enqueue(task) {
    this.#waiting++;
    const finish = () => {
      if (--this.#waiting === 0 && this.#resumes) this.#resume();
      // With no animation, only the last of a run of updates would be seen.
      if (!this.#waiting || this.#tempo) this.draw();
    };
    this.#queue = this.#queue.then(task).finally(finish).catch(reportError);
  }

  /** @param {() => Promise<void>} action */
  #act(action) {
    if (this.isBusy) return;
    this.#acting = true;
    this.hint = null;
    this.picking.clear();
    this.tell("", false);
    const attempt = () =>
      action()
        .catch((error) => this.tell(reasonOf(error), true))
        .finally(() => (this.#acting = false));
    // Off turn, a move is a race, and must not wait for the animations before it.
    if (isMyTurn(this.view)) this.#enqueue(attempt);
    else attempt().then(() => this.draw());
  }

  /** Go back to when only so many taps were staged. @param {number} count */
  #unstage(count) {
    const { turn } = this;
    const { stage } = this.board;
    if (!turn.staged.length) return;
    const undone = turn.keep(count).map((entry) => entry.n);
    stage.log = stage.log.filter((entry) => !undone.includes(entry.n));
    stage.view = turn.staged.at(-1)?.view ?? this.table.view;
    this.hint = null;
  }

  /** @param {Table} table @param {View} view */
  async #catchUp(table, view) {
    const before = this.table;
    const isFirst = before.version < 0;
    if (table.version !== before.version || table.fresh) {
      const entries = table.fresh
        ? this.#startAfresh(table, view, isFirst)
        : this.#unseen(table.log);
      this.hint = null;
      await this.board.stage.play(entries, view, this.#tempo, (round) => showRound(this, round));
      if (!this.picking.candidates.length) this.picking.clear();
      if (!this.message?.isRefusal) this.message = null;
      if (table.timed_out) {
        this.#interrupted = [];
        this.tell("Time ran out, so a bot played for you.", true);
      }
      this.#resumes = true;
    }
    this.table = { ...table, view };
    if (isMyTurn(before.view) && !isMyTurn(view)) this.turn.armed = false;
    announceTurn(view, isFirst ? null : before.view);
    if (view.is_over && (isFirst || !before.view.is_over)) showResult(this);
  }

  /** The entries that staging has not shown. @param {Entry[]} entries */
  #unseen(entries) {
    const { turn } = this;
    const shown = turn.isCarriedOutBy(entries) ? turn.keep(0).length : 0;
    this.#setAside(this.#awaited <= this.table.version);
    return entries.slice(shown);
  }

  /**
   * Jump to a table that does not follow from the last. Returns the entries still worth acting out.
   * @param {Table} table
   * @param {View} view
   * @param {boolean} isFirst
   */
  #startAfresh({ log, version }, view, isFirst) {
    const { stage } = this.board;
    const justDealt =
      isFirst && log[0]?.kind === "start" && log.every((entry) => entry.kind !== "move");
    this.#setAside(version === this.table.version);
    this.#awaited = 0;
    stage.log = [];
    stage.view = justDealt ? beforeTheDeal(view) : view;
    if (!justDealt) stage.write(log);
    return justDealt ? log : [];
  }

  /** Take the staged moves off the table. @param {boolean} toResume whether they are still meant */
  #setAside(toResume) {
    if (this.turn.staged.length) this.#interrupted = toResume ? this.turn.moves : [];
    this.#unstage(0);
  }

  /** Once the table is up to date: stage again what was interrupted, or skip a needless prompt. */
  #resume() {
    const [moves, needless] = [this.#interrupted, needlessChoice(this.view)];
    [this.#interrupted, this.#resumes] = [[], false];
    if (!isMyTurn(this.view)) return;
    if (moves.length) this.stage(moves);
    else if (needless) this.choose(needless);
  }
}
