/** A table's WebSocket. The server's heartbeat shows whether it is alive, as the browser can't. */

/** @import { TableApi } from "./api.js" */
import { lang } from "./asked_language.js";
import { Refusal } from "./refusal.js";
import { openSocket } from "./transport.js";

/** Two of the server's beats, and a little more. */
const SILENCE_MS = 12_000;
const FIRST_WORD_MS = 8000;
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
    const types = new Set();
    socket.onopen = () =>
      socket.send(JSON.stringify({ token, lang: lang(), ...this.hearer.known() }));
    socket.onmessage = ({ data }) => {
      if (socket !== this.#sockets.at(-1)) return;
      this.#letGo(1);
      [this.isLive, this.#pause, this.#due] = [true, 0, Date.now() + SILENCE_MS];
      const message = JSON.parse(data);
      this.hearer.heard(message, !types.has(message.type));
      types.add(message.type);
    };
    socket.onclose = ({ code, reason }) => {
      if (socket !== this.#sockets.at(-1)) return;
      this.#pause = Math.min(LONGEST_PAUSE_MS, this.#pause * 2 + 250);
      [this.isLive, this.#due] = [false, Date.now() + this.#pause * (0.5 + Math.random() / 2)];
      const body = code >= REFUSED && reason ? JSON.parse(reason) : null;
      this.hearer.closed(body && new Refusal(body.detail, code - REFUSED, body));
    };
  }

  /** Connect again if it has closed, or has been silent for too long. */
  tend() {
    if (Date.now() >= this.#due) this.connect();
  }

  close() {
    this.#letGo(0);
    this.isLive = false;
  }

  /** @param {number} kept how many of the latest */
  #letGo(kept) {
    for (const socket of this.#sockets.splice(0, this.#sockets.length - kept)) socket.close();
  }
}
