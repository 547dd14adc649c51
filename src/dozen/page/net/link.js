/** Keeps the page up with a table: over its WebSocket, and by polling while that is not working. */

/** @import { TableApi } from "./api.js" */
/** @import { ChatLine, Table } from "../lib/types.js" */
import { redraw } from "../lib/dom.js";
import { Refusal, requestOnce } from "./api.js";
import { askedLanguage } from "./asked_language.js";
import { LiveSocket } from "./socket.js";

const TICK_MS = 250;
const POLL_EVERY_MS = 1000;
const POLL_PATIENCE_MS = 5000;
/** How long after its answer a move's update may come, before the socket is doubted. */
const OVERDUE_MS = 1500;
const FINAL = [401, 404, 409];

/**
 * @typedef {object} Listener
 * @property {(table: Table) => void} table each follows from the last, unless it is `fresh`
 * @property {(lines: ChatLine[], isNews: boolean) => void} chat if not news, they are the whole chat
 * @property {(isOnline: boolean) => void} online
 * @property {(refusal: Refusal) => void} refused after which nothing more comes
 */

export class Link {
  /** The latest table that the listener was given. @type {Table | null} */
  #last = null;
  /** The latest line of chat, once the first have come. @type {number | null} */
  #line = null;
  /** How many of the party's games had been deleted at the latest poll. */
  #deleted = -1;
  /** A poll's answer is stale if anything was heard after it was asked for. */
  #heard = 0;
  /** Whether the latest table is in a language that the page has left. */
  #isInOldWords = false;
  #pollAt = 0;
  #ticker = 0;
  #closing = new AbortController();
  #socket;

  /** @param {TableApi} api @param {Listener} listener */
  constructor(api, listener) {
    this.api = api;
    this.listener = listener;
    this.#socket = new LiveSocket(api, {
      known: () => this.#known,
      heard: (message, isFirst) => this.#hear(message, isFirst),
      closed: (refusal) => refusal && FINAL.includes(refusal.status) && this.#turnedAway(refusal),
    });
    api.bySocket = (body) => this.#socket.move(body);
    api.answered = (version) => this.#expect(version);
    // A phone that has slept or changed network can hold a dead socket that looks open.
    const { signal } = this.#closing;
    addEventListener("online", () => this.#wake(), { signal });
    askedLanguage.addEventListener("change", () => this.#askAgain(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), {
      signal,
    });
    this.#pollAt = Date.now() + OVERDUE_MS;
    this.#ticker = setInterval(() => this.#tick(), TICK_MS);
    this.#socket.connect();
  }

  close() {
    this.#closing.abort();
    clearInterval(this.#ticker);
    this.#ticker = 0;
    this.#heard++;
    this.#socket.close();
  }

  /** @returns {Record<string, number>} */
  get #known() {
    return this.#last && !this.#isInOldWords ? { version: this.#last.version, since: this.#last.log_length } : {};
  }

  #tick() {
    this.#socket.tend();
    if (!this.#socket.isLive && Date.now() >= this.#pollAt) this.#poll();
  }

  #wake() {
    if (!this.#ticker) return;
    this.#socket.connect();
    this.#poll();
  }

  /** The old socket stays until the new one speaks, so nobody sees the seat leave. */
  #askAgain() {
    this.#isInOldWords = true;
    this.#heard++;
    this.#socket.connect();
  }

  /** The server has answered a request, so there may be news. @param {number} [version] */
  #expect(version = 0) {
    const isLate = () => version > (this.#last?.version ?? 0);
    if (!this.#socket.isLive) this.#pollAt = 0;
    else if (isLate()) setTimeout(() => isLate() && this.#wake(), OVERDUE_MS);
  }

  async #poll() {
    const { api } = this;
    const heard = this.#heard;
    const query = new URLSearchParams({ line: `${this.#line ?? 0}`, deleted: `${this.#deleted}` });
    for (const [name, value] of Object.entries(this.#known)) query.set(name, `${value}`);
    this.#pollAt = Infinity;
    const news = await requestOnce(
      "GET",
      `${api.path}/updates?${query}`,
      { token: api.listeningToken },
      POLL_PATIENCE_MS,
    ).catch((error) => error);
    if (this.#pollAt === Infinity) this.#pollAt = Date.now() + POLL_EVERY_MS;
    if (heard !== this.#heard) return;
    if (news instanceof Refusal && FINAL.includes(news.status))
      return this.#refuse(news);
    if (news instanceof Error) return this.#setOnline(false);
    if (api.isDown) this.#socket.connect();
    this.#hear({ ...news, type: "table" });
    this.#hear({ type: "chat", lines: news.chat }, news.deleted !== this.#deleted);
    this.#deleted = news.deleted;
  }

  /** @param {any} message @param {boolean} [isWhole] for chat */
  #hear(message, isWhole = false) {
    this.#heard++;
    this.#setOnline(true);
    if (message.type === "table") this.#pass(message);
    if (message.type !== "chat") return;
    /** @type {ChatLine[]} */
    const lines = message.lines;
    const known = this.#line ?? Infinity;
    const news = lines.filter(({ n }) => n > known);
    // Lines may have been deleted meanwhile, so those that are not news replace what there was.
    if (isWhole || this.#line === null) this.listener.chat(lines.filter(({ n }) => n <= known), false);
    this.#line = Math.max(this.#line ?? 0, lines.at(-1)?.n ?? 0);
    if (news.length) this.listener.chat(news, true);
  }

  /** The socket and a poll can bring the same news, in either order. @param {Table} table */
  #pass(table) {
    const last = this.#last;
    if (last && table.version < last.version) return;
    const follows = last && !this.#isInOldWords && (!table.fresh || table.version === last.version);
    this.#isInOldWords = false;
    this.#last = follows
      ? { ...table, fresh: false, log: table.log.filter(({ n }) => n >= last.log_length) }
      : table;
    this.listener.table(this.#last);
  }

  /** @param {boolean} isOnline */
  #setOnline(isOnline) {
    if (this.api.isDown !== isOnline) return;
    this.api.isDown = !isOnline;
    this.listener.online(isOnline);
    redraw();
  }

  /** A socket's closing has little room, so a reason that was cut is asked for in full. @param {Refusal} refusal */
  async #turnedAway(refusal) {
    if (refusal.body.cut) await this.#poll();
    if (this.#ticker) this.#refuse(refusal);
  }

  /** @param {Refusal} refusal */
  #refuse(refusal) {
    this.close();
    this.#setOnline(true);
    this.listener.refused(refusal);
  }
}
