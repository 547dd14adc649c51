/** Talking to the server. */

import { actsOnce } from "../lib/device/double_tap.js";
import { toast } from "../lib/dialog.js";
import { t } from "../lib/language/translate.js";
import { withLang } from "./asked_language.js";
import { reasonOf, Refusal } from "./refusal.js";
import { send } from "./transport.js";

export { reasonOf, Refusal, unless } from "./refusal.js";

const OK = 200;
const BUSY = 503;
/** No answer at all, or a proxy's word that it had none. */
const UNANSWERED = [0, 502, 504];
/** For each try: how long to wait for its answer, and then before the next. */
const TRIES = [
  { patience: 4000, pause: 300 },
  { patience: 4000, pause: 1000 },
  { patience: 6000, pause: 2000 },
  { patience: 10_000, pause: 1000 },
];
const SLOWEST_GET_MS = 30_000;
const PING_MS = 2000;
/** A browser keeps six to a server, and the one that was given up is closed already. */
const SPARE_CONNECTIONS = 5;

/** A name for one request, by which the server knows a repeat of it. It is as secret as a token. */
export function requestId() {
  // crypto.randomUUID needs https, which a home network lacks.
  return crypto.getRandomValues(new Uint32Array(6)).join("-");
}

/**
 * @typedef {object} Extras
 * @property {object} [body] a Blob goes as it is, all else as JSON
 * @property {string | null} [token]
 * @property {boolean} [repeatable] for a POST that is answered at once, and acts once if repeated
 * @property {() => boolean} [persists] whether to go on trying after the usual tries
 */

/**
 * Ask the server. It is asked again if it was busy, or if no answer came and asking twice is safe.
 * @param {"GET" | "POST"} method
 * @param {string} path
 * @param {Extras} [extras]
 * @returns {Promise<any>}
 */
export async function request(method, path, extras = {}) {
  const { repeatable, persists } = extras;
  const passing = repeatable || method === "GET" ? [BUSY, ...UNANSWERED] : [BUSY];
  for (let tries = 0; ; tries++) {
    const { pause, patience } = TRIES[Math.min(tries, TRIES.length - 1)];
    const limit = repeatable ? patience : method === "GET" ? SLOWEST_GET_MS : undefined;
    try {
      return await requestOnce(method, path, extras, limit);
    } catch (error) {
      const isLast = tries >= TRIES.length - 1 && !persists?.();
      if (isLast || !(error instanceof Refusal && passing.includes(error.status))) throw error;
    }
    await new Promise((resume) => setTimeout(resume, pause));
  }
}

/**
 * @param {"GET" | "POST"} method
 * @param {string} path
 * @param {Extras} extras
 * @param {number} [patience] milliseconds, since a connection can die without closing
 * @returns {Promise<any>}
 */
export async function requestOnce(method, path, { body, token }, patience) {
  const headers = new Headers(body ? { "Content-Type": "application/json" } : {});
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const signal = patience ? AbortSignal.timeout(patience) : null;
  const unreached = () => {
    if (signal?.aborted) dropDeadConnections();
    throw new Refusal(t("Dozen can't be reached. Check your connection, or ask whoever started it."), 0);
  };
  const response = await send(withLang(path), { method, headers, body: sent, signal }).catch(unreached);
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer ?? unreached();
  throw refusalIn({ status: response.status, body: answer });
}

/** @typedef {{status: number, body: any}} Answer */

/** @param {Answer} answer */
function refusalIn({ status, body }) {
  return new Refusal(body?.detail ?? t("The server failed to answer ({status}).", { status }), status, body ?? {});
}

/**
 * When one connection has died in silence, the browser's spare ones have too, and it would try each
 * in turn. A request that is given up closes its connection, so this puts one on each.
 */
function dropDeadConnections() {
  const init = { cache: /** @type {const} */ ("no-store"), signal: AbortSignal.timeout(PING_MS) };
  for (let each = 0; each < SPARE_CONNECTIONS; each++) send("/api/ping", init).catch(() => {});
}

/** A table's routes, as one seat or a spectator calls them. */
export class TableApi {
  /** While the table's connection is down, a request waits for it to come back. */
  isDown = false;
  /** Told of each answer to a POST, and of the version that it speaks of. @type {(version?: number) => void} */
  answered = () => {};
  /** Sends moves on the table's socket. Null if it did not, or had no answer. @type {(body: object) => Promise<Answer | null>} */
  bySocket = async () => null;

  /** @param {string} id @param {string | null} token */
  constructor(id, token) {
    this.id = id;
    this.token = token;
    this.path = `/api/tables/${encodeURIComponent(id)}`;
  }

  /** The token of all who share this device. */
  get deviceToken() {
    return this.token?.split(".")[0] ?? null;
  }

  /** For updates: unless it names a person, it brings no hand to a device that turns out to be shared. */
  get listeningToken() {
    return this.token && this.token === this.deviceToken ? `${this.token}.alone` : this.token;
  }

  /** The same table, for another on this device. @param {number | "covered"} guest 0 is its owner */
  as(guest) {
    return new TableApi(this.id, `${this.deviceToken}.${guest}`);
  }

  get rulesPath() {
    return `${this.path}/rules`;
  }

  /** @param {string} route */
  get(route) {
    return request("GET", `${this.path}/${route}`, { token: this.token });
  }

  /** The whole log. @returns {Promise<import("../lib/types.js").Entry[]>} */
  async history() {
    return (await request("GET", `${this.path}?since=0`, { token: this.token })).log;
  }

  /** Every one of these routes can tell a repeat. @param {string} route @param {object} [body] */
  async post(route, body = {}) {
    const extras = { body, token: this.token, repeatable: true, persists: () => this.isDown };
    const quick = route === "moves" ? await this.bySocket(body) : null;
    if (quick && quick.status !== OK && quick.status !== BUSY) throw refusalIn(quick);
    const answer = quick?.status === OK ? quick.body : await request("POST", `${this.path}/${route}`, extras);
    this.answered(answer.version);
    return answer;
  }
}

/** @type {WeakSet<EventTarget>} */
const working = new WeakSet();

/**
 * A handler that asks the server for something: it ignores a double tap, and any click until it is
 * done, and shows the reason if it is refused.
 * @param {(event: Event) => Promise<unknown>} action
 */
export function asking(action) {
  return async (/** @type {Event} */ event) => {
    const source = event.currentTarget ?? document;
    event.preventDefault();
    actsOnce(event);
    if (working.has(source)) return;
    working.add(source);
    try {
      await action(event);
    } catch (error) {
      toast(reasonOf(error));
    } finally {
      working.delete(source);
    }
  };
}
