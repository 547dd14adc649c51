/** A table's WebSocket. The server's heartbeat shows whether it is alive, as the browser can't. */

/** @import { TableApi } from "./api.js" */
import { openSocket } from "./transport.js";

/** Two of the server's beats, and a little more. */
const SILENCE_MS = 12_000;
const FIRST_WORD_MS = 8000;
const LONGEST_PAUSE_MS = 15_000;
/** A close code is this plus an HTTP status. */
const REFUSED = 4000;

/**
 * @typedef {object} Hearer
 * @property {() => object} known how much of the table it has, so that it is sent what it missed
 * @property {(message: any) => void} heard
 * @property {(status: number, reason: string) => void} closed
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
    const { path, token } = this.api;
    this.#letGo(this.isLive ? 1 : 0);
    const socket = openSocket(`${path}/live`);
    this.#sockets.push(socket);
    [this.isLive, this.#due] = [false, Date.now() + FIRST_WORD_MS];
    socket.onopen = () =>
      socket.send(JSON.stringify({ token, heartbeat: true, reclaim: false, ...this.hearer.known() }));
    socket.onmessage = ({ data }) => {
      if (socket !== this.#sockets.at(-1)) return;
      this.#letGo(1);
      [this.isLive, this.#pause, this.#due] = [true, 0, Date.now() + SILENCE_MS];
      this.hearer.heard(JSON.parse(data));
    };
    socket.onclose = ({ code, reason }) => {
      if (socket !== this.#sockets.at(-1)) return;
      this.#pause = Math.min(LONGEST_PAUSE_MS, this.#pause * 2 + 250);
      [this.isLive, this.#due] = [false, Date.now() + this.#pause * (0.5 + Math.random() / 2)];
      this.hearer.closed(code - REFUSED, reason);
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
