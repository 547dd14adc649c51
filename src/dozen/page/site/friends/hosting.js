/**
 * A party of this browser's that friends can reach. One tab holds its lock and answers them. Any
 * other tab at the party is a guest of that one, and takes over when it has gone.
 */

/** @import { Service } from "../relay/service.js" */
import { t } from "../../lib/language/translate.js";
import * as stored from "../../lib/storage/stored.js";
import { Invitation, newIdentity, privateKeyOf, renewed } from "../relay/cipher.js";
import { Host } from "../relay/host.js";
import { connect, namesOf, VERSION, versionsDiffer } from "./connection.js";
import { knock } from "./visiting.js";

/**
 * @typedef {object} Engine
 * @property {Promise<unknown>} ready
 * @property {Service} own
 * @property {(guest: string, party: string) => Service} forGuest
 * @property {(party: string) => unknown} forget
 */

/** The host's choice to play online. @param {string} party */
export async function share(party) {
  const identity = await newIdentity();
  stored.hosted.update((all) => ({ [party]: identity, ...all }));
}

/** The old link stops working. @param {string} party */
export function renewLink(party) {
  stored.hosted.update((all) => (all[party] ? { ...all, [party]: { ...all[party], invitation: renewed(all[party].invitation) } } : all));
}

/** @param {{invitation: string, key: JsonWebKey}} identity */
function keysOf({ invitation, key }) {
  return Promise.all([/** @type {Promise<Invitation>} */ (Invitation.read(invitation)), privateKeyOf(key)]);
}

export class Hosting {
  /** Ends this tab's present part, as the host or as its guest. */
  #part = new AbortController();
  #life = new AbortController();
  /** Carries that part over to a new link. */
  #moveOver = () => {};
  #relays;
  #engine;

  /** @param {string} party @param {string[]} relays @param {Engine} engine */
  constructor(party, relays, engine) {
    this.party = party;
    this.#relays = relays;
    this.#engine = engine;
    const identity = stored.hosted.get()[party];
    this.invitation = identity.invitation;
    this.keys = keysOf(identity);
    stored.hosted.watch(() => this.#followLink(), this.#life.signal);
    /** What answers this tab's own page. @type {Promise<Service>} */
    this.service = new Promise((choose) => this.#claim({ ifAvailable: true }, () => choose(this.service)));
  }

  stop() {
    this.#life.abort();
    this.#part.abort();
  }

  #followLink() {
    const identity = stored.hosted.get()[this.party];
    if (!identity || identity.invitation === this.invitation) return;
    [this.invitation, this.keys] = [identity.invitation, keysOf(identity)];
    this.#moveOver();
  }

  /** @param {LockOptions} how @param {() => void} [decided] */
  async #claim(how, decided) {
    let wasHeld = false;
    try {
      await navigator.locks.request(`dozen.1.hosting ${this.party}`, how, (lock) => {
        if (this.#life.signal.aborted) return null;
        const signal = this.#nextPart();
        wasHeld = Boolean(lock);
        this.service = lock ? this.#host(signal) : this.#join(signal);
        decided?.();
        return lock && new Promise((release) => signal.addEventListener("abort", release));
      });
    } catch {
      if (!wasHeld || this.#life.signal.aborted) return;
      // Another tab has taken the lock. This one's bots must stop, and its sockets move.
      this.service = this.#join(this.#nextPart());
      this.#engine.forget(this.party);
    }
  }

  #nextPart() {
    this.#part.abort();
    this.#part = new AbortController();
    return this.#part.signal;
  }

  /** @param {AbortSignal} signal */
  async #host(signal) {
    const [relays, engine] = [this.#relays, this.#engine];
    const link = new AbortController();
    signal.addEventListener("abort", () => link.abort());
    this.#moveOver = () => (link.abort(), void this.#host(signal));
    const trouble = (/** @type {Host} */ { versionDiffers }, /** @type {boolean} */ isCutOff) => {
      if (!isCutOff) return versionDiffers ? versionsDiffer() : "";
      return t("Your friends can't reach you, since the relay, {relay}, doesn't answer. Trying again…", { relay: namesOf(relays) });
    };
    // A guest is told that the host is away until there is an engine to answer.
    Promise.all([this.keys, engine.ready]).then(
      ([[invitation, key]]) =>
        connect(
          relays,
          (brokers) => new Host(invitation, key, brokers, (guest) => engine.forGuest(guest, this.party), Date.now, VERSION),
          trouble,
          link.signal,
        ),
      () => {}, // the loading bar says why
    );
    return engine.own;
  }

  /** @param {AbortSignal} signal */
  async #join(signal) {
    this.#moveOver = () => void (this.service = this.#join(this.#nextPart()));
    const waiting = new AbortController();
    signal.addEventListener("abort", () => waiting.abort());
    this.#claim({ signal: waiting.signal });
    // A phone freezes a tab with its locks, so the tab that is in use takes over from a silent one.
    const takeOver = (/** @type {{isAway: boolean}} */ { isAway }) => {
      if (isAway && document.hasFocus() && !waiting.signal.aborted) {
        waiting.abort();
        this.#claim({ steal: true });
      }
      return "";
    };
    return knock((await this.keys)[0], this.#relays, takeOver, signal);
  }
}
