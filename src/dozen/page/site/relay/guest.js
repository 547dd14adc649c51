/** A guest's end: it knocks until the host answers, and then carries the page's requests and sockets. */

/** @import { Bytes, Invitation } from "./cipher.js" */
/** @import { Outcome, Wire } from "./service.js" */
import { t } from "../../lib/language/translate.js";
import { DATA, WELCOME } from "./cipher.js";
import { Line, LONGEST_FRAME } from "./line.js";
import { LONGEST_REQUEST, LOST, refusal } from "./service.js";

/** A table's heartbeat comes sooner, so a guest at a table seldom has to ask. */
const PROBE_AFTER_MS = 5500;
/** How long an answer may take, before the host is suspected of having reloaded. */
const DOUBT_MS = 1000;
/** How long, before the line is given up, or a knock counts as unanswered. */
const PATIENCE_MS = 5000;
const KNOCK_MS = { present: 500, away: 1500 };
const LONGEST_ANSWER = 16 * 1024 * 1024;

/** As a proxy says it, so that the page asks again where that is safe. */
const away = () => refusal(504, "unreached", t("The host can't be reached just now. Try again when they have this game open."));
/** The id under which the two ends exchange versions. Calls count from 1. */
const GREETING = 0;

/** @typedef {{message: unknown[], end: (outcome: Outcome) => void, lost: Outcome, hear?: (text: string) => void}} Call */

export class Guest {
  /** Whether the host has not answered for some seconds. */
  isAway = false;
  /** Whether the host has another version of Dozen. */
  versionDiffers = false;
  /** @type {Awaited<ReturnType<Invitation["knock"]>> | null} */
  #knock = null;
  #knockedAt = 0;
  #tendedAt = Infinity;
  /** @type {Line | null} */
  #line = null;
  /** Of the welcome that the line began with. */
  #welcome = "";
  /** Since when an answer has been due, if one is. @type {number | null} */
  #awaitedSince = null;
  /** @type {Map<number, Call>} */
  #calls = new Map();
  #callsMade = 0;
  #invitation;
  #wire;
  #now;
  #version;

  /** @param {Invitation} invitation @param {Wire} wire @param {() => number} now a clock that runs on through sleep @param {string} version */
  constructor(invitation, wire, now, version) {
    this.#invitation = invitation;
    this.#wire = wire;
    this.#now = now;
    this.#version = version;
    this.#begin();
  }

  /** @param {string} method @param {string} path @param {string} token @param {string | Blob} body */
  async answer(method, path, token, body) {
    const request = [method, path, token, typeof body === "string" ? body : await body.text()];
    if (new Blob([JSON.stringify(request)]).size > LONGEST_REQUEST - 64) return refusal(413, "too_large", t("That is too large to send to the host."));
    return this.#call(["ask", ++this.#callsMade, ...request], away());
  }

  /** @param {string} path @param {string} hello @param {(message: string) => void} hear @param {AbortSignal} signal */
  async listen(path, hello, hear, signal) {
    if (signal.aborted) return LOST;
    const id = ++this.#callsMade;
    signal.addEventListener("abort", () => this.#end(id, LOST) && this.#line?.send(["leave", id]));
    return this.#call(["listen", id, path, hello], LOST, hear);
  }

  /** Call it several times a second. */
  tend() {
    const [now, line] = [this.#now(), this.#line];
    if (line?.isBroken) return void this.#begin();
    if (line) {
      const isAwaited = line.backlog > 0 || now - line.heardAt > PROBE_AFTER_MS;
      if (!isAwaited || line.heardAt > (this.#awaitedSince ?? Infinity)) this.#awaitedSince = null;
      if (isAwaited && this.#awaitedSince === null) {
        this.#awaitedSince = now;
        if (!line.backlog) line.probe();
      }
      line.tend();
    }
    // The time that this device slept for is not the host's doing.
    if (this.#awaitedSince !== null && now - this.#tendedAt > PATIENCE_MS / 2) this.#awaitedSince = now - DOUBT_MS;
    this.#tendedAt = now;
    const waited = now - (this.#awaitedSince ?? now);
    if (waited > PATIENCE_MS && !this.isAway) {
      this.isAway = true;
      this.#endAll();
      if (line) return void this.#begin();
    }
    const isDue = now - this.#knockedAt >= KNOCK_MS[this.isAway ? "away" : "present"];
    if (isDue && (!line || waited >= DOUBT_MS)) this.knock();
  }

  /** A host that still has the line answers as before, and one that has reloaded answers anew. */
  knock() {
    if (!this.#knock) return;
    this.#knockedAt = this.#now();
    this.#wire.publish(`${this.#invitation.topic}/up/${this.#knock.id}`, this.#knock.frame);
    this.#line?.probe();
  }

  /** Give up, as when this tab becomes the host. */
  close() {
    this.isAway = true;
    this.#endAll();
  }

  /** One key only ever has one line, so nothing that was sent on an earlier line can be replayed on it. */
  async #begin() {
    if (this.#line) this.#endAll();
    [this.#knock, this.#line, this.#awaitedSince] = [null, null, this.#now()];
    const knock = (this.#knock = await this.#invitation.knock());
    this.#wire.subscribe(`${this.#invitation.topic}/down/${knock.id}`, (_, frame) => this.#hear(frame));
    this.knock();
  }

  /** @param {Bytes} frame */
  async #hear(frame) {
    const knock = this.#knock;
    if (!knock || frame.length > LONGEST_FRAME) return;
    if (frame[0] === DATA) return this.#line?.hear(frame);
    const welcome = frame[0] === WELCOME && (await knock.welcomed(frame));
    if (!welcome || knock !== this.#knock) return;
    if (this.#line) return welcome.name === this.#welcome ? undefined : this.#begin();
    const line = new Line(welcome.keys, {
      post: (sealed) => this.#wire.publish(`${this.#invitation.topic}/up/${knock.id}`, sealed),
      deliver: (message) => this.#receive(message),
      now: this.#now,
      longest: LONGEST_ANSWER,
    });
    [this.#line, this.#welcome, this.#awaitedSince, this.isAway] = [line, welcome.name, null, false];
    line.send(["version", GREETING, this.#version]);
    for (const { message } of this.#calls.values()) line.send(message);
  }

  /** @param {unknown} message */
  #receive(message) {
    const [kind, id, first, second] = Array.isArray(message) ? message : [];
    if (kind === "news") this.#calls.get(id)?.hear?.(first);
    if (kind === "end" && id === GREETING) this.versionDiffers = second !== this.#version;
    if (kind === "end") this.#end(id, [first, second]);
  }

  /** @param {[string, number, ...unknown[]]} message @param {Outcome} lost @param {Call["hear"]} [hear] @returns {Promise<Outcome>} */
  #call(message, lost, hear) {
    return new Promise((end) => {
      if (this.isAway) return end(lost);
      this.#calls.set(message[1], { message, end, lost, hear });
      this.#line?.send(message);
    });
  }

  /** Whether it was still open. @param {number} id @param {Outcome} outcome */
  #end(id, outcome) {
    this.#calls.get(id)?.end(outcome);
    return this.#calls.delete(id);
  }

  /** None is sent again from here: the host may have acted on it, and only the page knows whether a repeat is safe. */
  #endAll() {
    for (const [id, { lost }] of this.#calls) this.#end(id, lost);
  }
}
