/** A table's WebSocket. The server's heartbeat shows whether it is alive, as the browser can't. */

/** @import { Answer, TableApi } from "./api.js" */
import { lang } from "./asked_language.js";
import { LeanReader } from "./lean.js";
import { Refusal } from "./refusal.js";
import { openSocket } from "./transport.js";

/** Two of the server's beats, and a little more. */
const SILENCE_MS = 12_000;
const FIRST_WORD_MS = 8000;
/** How long a move waits for its answer, before it is sent again by a POST. */
const ANSWER_MS = 1500;
const LONGEST_PAUSE_MS = 15_000;
/** A close code is this plus an HTTP status, and its reason is the refusal's JSON. */
const REFUSED = 4000;

/**
 * @typedef {object} Hearer
 * @property {() => object} known how much of the table it has, so that it is sent what it missed
 * @property {(message: any, isFirst: boolean) => void} heard whether it is the socket's first of its type
 * @property {(refusal: Refusal | null) => void} closed
 */

export class LiveSocket {
  /** Whether it has spoken, and lately. */
  isLive = false;
  /** The latest is in use. One before it stays until that speaks, or the seat would seem to leave. */
  #sockets = /** @type {WebSocket[]} */ ([]);
  #pause = 0;
  /** When to connect again if nothing is heard. By the wall clock, which runs on through sleep. */
  #due = 0;
  /** Takes the answer to the move that this socket last sent, if that is still to come. @type {((answer: Answer | null) => void) | null} */
  #asker = null;

  /** @param {TableApi} api @param {Hearer} hearer */
  constructor(api, hearer) {
    this.api = api;
    this.hearer = hearer;
  }

  connect() {
    const { path, listeningToken: token } = this.api;
    this.#letGo(this.isLive ? 1 : 0);
    const socket = openSocket(`${path}/live`);
    this.#sockets.push(socket);
    [this.isLive, this.#due] = [false, Date.now() + FIRST_WORD_MS];
    this.#answer(null);
    const [types, reader] = [new Set(), new LeanReader()];
    let reading = Promise.resolve();
    const hear = (/** @type {any} */ message) => {
      if (socket !== this.#sockets.at(-1)) return;
      if (message.type === "answer") return this.#answer(message);
      this.hearer.heard(message, !types.has(message.type));
      types.add(message.type);
    };
    socket.onopen = () =>
      socket.send(JSON.stringify({ token, lang: lang(), lean: "DecompressionStream" in globalThis, ...this.hearer.known() }));
    socket.onmessage = ({ data }) => {
      if (socket !== this.#sockets.at(-1)) return;
      this.#letGo(1);
      [this.isLive, this.#pause, this.#due] = [true, 0, Date.now() + SILENCE_MS];
      reading = reading.then(() => reader.read(data)).then(hear).catch(reportError);
    };
    socket.onclose = ({ code, reason }) => {
      if (socket !== this.#sockets.at(-1)) return;
      this.#pause = Math.min(LONGEST_PAUSE_MS, this.#pause * 2 + 250);
      [this.isLive, this.#due] = [false, Date.now() + this.#pause * (0.5 + Math.random() / 2)];
      this.#answer(null);
      const body = code >= REFUSED && reason ? JSON.parse(reason) : null;
      this.hearer.closed(body && new Refusal(body.detail, code - REFUSED, body));
    };
  }

  /**
   * Send moves on the socket, which spares the server a request. Null means: post them instead.
   * @param {object} body @returns {Promise<Answer | null>}
   */
  async move(body) {
    const socket = this.#sockets.at(-1);
    // The static site's stand-in takes nothing after its hello, and has no state.
    if (!this.isLive || this.#asker || socket?.readyState !== WebSocket.OPEN) return null;
    return new Promise((resolve) => {
      this.#asker = resolve;
      setTimeout(() => resolve(null), ANSWER_MS);
      socket.send(JSON.stringify({ ...body, type: "moves" }));
    });
  }

  /** @param {Answer | null} answer */
  #answer(answer) {
    this.#asker?.(answer);
    this.#asker = null;
  }

  /** Connect again if it has closed, or has been silent for too long. */
  tend() {
    if (Date.now() >= this.#due) this.connect();
  }

  close() {
    this.#letGo(0);
    this.isLive = false;
    this.#answer(null);
  }

  /** @param {number} kept how many of the latest */
  #letGo(kept) {
    for (const socket of this.#sockets.splice(0, this.#sockets.length - kept)) socket.close();
  }
}
