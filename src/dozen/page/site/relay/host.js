/** The host's end: a line for each guest, whose requests and sockets go to the engine. */

/** @import { Bytes, Invitation } from "./cipher.js" */
/** @import { Outcome, Service, Wire } from "./service.js" */
import { DATA, KNOCK } from "./cipher.js";
import { Line, LONGEST_FRAME } from "./line.js";
import { LONGEST_REQUEST, refusal } from "./service.js";

/** A party's people and spectators, and some who have just reloaded. */
const MOST_LINES = 128;
/** Of one guest's requests and sockets, at once. */
const MOST_CALLS = 32;
/** Pieces that a guest has not confirmed: 16 MiB at most. */
const MOST_BACKLOG = 1024;
/** After this a guest is taken to have gone, and is shown as offline. */
const SILENCE_MS = 15_000;
/** By kind, how many texts follow a message's id. */
const TEXTS = new Map([["ask", 4], ["listen", 2], ["leave", 0]]);

const MALFORMED = refusal(400, "bad_request", "That is not a request.");
const TOO_MANY = refusal(429, "too_many_at_once", "Too many requests at once. Try again in a moment.");

/** @typedef {{line: Line, welcome: Bytes, service: Service, calls: Map<number, AbortController>, version?: unknown}} Visitor */

export class Host {
  /** By the id of their line. @type {Map<string, Visitor>} */
  #visitors = new Map();
  #isClosed = false;
  #invitation;
  #key;
  #wire;
  #serviceFor;
  #now;
  #version;

  /**
   * @param {Invitation} invitation @param {CryptoKey} key @param {Wire} wire
   * @param {(guest: string) => Service} serviceFor one that holds them to this party
   * @param {() => number} now @param {string} version
   */
  constructor(invitation, key, wire, serviceFor, now, version) {
    this.#invitation = invitation;
    this.#key = key;
    this.#wire = wire;
    this.#serviceFor = serviceFor;
    this.#now = now;
    this.#version = version;
    wire.subscribe(`${invitation.topic}/up/+`, (topic, frame) => this.#hear(topic.slice(topic.lastIndexOf("/") + 1), frame));
  }

  /** Whether a guest has another version of Dozen. */
  get versionDiffers() {
    return [...this.#visitors.values()].some(({ version = this.#version }) => version !== this.#version);
  }

  /** Call it several times a second. */
  tend() {
    for (const [id, { line }] of this.#visitors) {
      if (line.isBroken || line.backlog > MOST_BACKLOG || this.#now() - line.heardAt > SILENCE_MS) this.#drop(id);
      else line.tend();
    }
  }

  close() {
    this.#isClosed = true;
    for (const id of this.#visitors.keys()) this.#drop(id);
  }

  /** @param {string} id @param {Bytes} frame */
  async #hear(id, frame) {
    if (frame.length > LONGEST_FRAME) return;
    if (frame[0] === KNOCK) await this.#admit(id, frame);
    if (frame[0] === DATA) await this.#visitors.get(id)?.line.hear(frame);
    this.tend(); // a hidden tab's timers may run only once a minute
  }

  /** @param {string} id @param {Bytes} knock */
  async #admit(id, knock) {
    const guestKey = await this.#invitation.knocker(id, knock);
    if (!guestKey) return;
    const fresh = !this.#visitors.has(id) && (await this.#invitation.welcome(this.#key, guestKey));
    const post = (/** @type {Bytes} */ frame) => this.#wire.publish(`${this.#invitation.topic}/down/${id}`, frame);
    // The same knock may have come by another relay meanwhile.
    if (fresh && !this.#visitors.has(id) && !this.#isClosed && this.#makeRoom()) {
      const deliver = (/** @type {unknown} */ message) => this.#visitors.get(id) === visitor && serve(visitor, message, this.#version);
      const line = new Line(fresh.keys, { post, deliver, now: this.#now, longest: LONGEST_REQUEST });
      /** @type {Visitor} */
      const visitor = { line, welcome: fresh.frame, service: this.#serviceFor(id), calls: new Map() };
      this.#visitors.set(id, visitor);
    }
    const welcome = this.#visitors.get(id)?.welcome;
    if (welcome) post(welcome);
  }

  /** Old knocks that are played again can't keep anyone out, nor put anyone out. */
  #makeRoom() {
    const mute = [...this.#visitors].find(([, { line }]) => !line.hasSpoken);
    if (mute && this.#visitors.size >= MOST_LINES) this.#drop(mute[0]);
    return this.#visitors.size < MOST_LINES;
  }

  /** @param {string} id */
  #drop(id) {
    for (const call of this.#visitors.get(id)?.calls.values() ?? []) call.abort();
    this.#visitors.delete(id);
  }
}

/** @param {Visitor} visitor @param {unknown} message anything at all, from someone who has the invitation @param {string} version */
async function serve(visitor, message, version) {
  const { line, service, calls } = visitor;
  const [kind, id, ...texts] = Array.isArray(message) ? message : [];
  if (!Number.isSafeInteger(id)) return;
  visitor.version ??= kind === "version" ? texts[0] : ""; // the first message says, if the guest is new enough
  if (kind === "version") return line.send(["end", id, 200, version]);
  if (kind === "leave") return calls.get(id)?.abort();
  if (calls.has(id)) return;
  const end = (/** @type {Outcome} */ outcome) => line.send(["end", id, ...outcome]);
  // Half a character has no UTF-8.
  const isSound = TEXTS.get(kind) === texts.length && texts.every((it) => typeof it === "string" && !/\p{Cs}/u.test(it));
  if (!isSound) return end(MALFORMED);
  if (calls.size >= MOST_CALLS) return end(TOO_MANY);
  const call = new AbortController();
  calls.set(id, call);
  const outcome = await (kind === "ask"
    ? service.answer(texts[0], texts[1], texts[2], texts[3])
    : service.listen(texts[0], texts[1], (news) => call.signal.aborted || line.send(["news", id, news]), call.signal));
  calls.delete(id);
  if (!call.signal.aborted) end(outcome);
}
