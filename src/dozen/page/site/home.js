/** A tab at this browser's own games. It hosts friends at one party at most: the latest that it was at. */

/** @import { Service } from "./relay/service.js" */
import * as stored from "../lib/storage/stored.js";
import { Engine } from "./engine.js";
import { Hosting, renewLink, share } from "./friends/hosting.js";

export class Home {
  /** Whether the table on show is of the party that friends can reach. */
  isShared = false;
  /** @type {Hosting | null} */
  #hosting = null;
  /** By table. @type {Map<string, string>} */
  #parties = new Map();
  #relays;

  /** @param {string[]} relays @param {() => string | undefined} tableHere */
  constructor(relays, tableHere) {
    this.#relays = relays;
    this.tableHere = tableHere;
    this.engine = new Engine(tableHere);
    // Friends play on while their host looks at the lobby.
    if (!tableHere()) this.#host(stored.hostingHere.get());
  }

  /** What answers for a table. @param {string} [table] @returns {Promise<{service: Service, invitation?: string, party?: string}>} */
  async wayTo(table) {
    if (table && this.tableHere() && this.#relays.length && Object.keys(stored.hosted.get()).length) {
      const party = await this.#partyOf(table);
      const hosting = this.#host(party) ?? this.#host(stored.hostingHere.get());
      this.isShared = hosting?.party === party;
      if (hosting?.party === party) return { service: await hosting.service, invitation: hosting.invitation, party };
    }
    return { service: this.engine.own };
  }

  /** @param {string} table */
  async share(table) {
    const party = await this.#partyOf(table);
    if (party) await share(party);
  }

  /** @param {string} table */
  async renewLink(table) {
    renewLink(await this.#partyOf(table));
  }

  /** Null unless its host has chosen to share it. @param {string} party */
  #host(party) {
    if (!this.#relays.length || !Object.hasOwn(stored.hosted.get(), party)) return null;
    if (party !== this.#hosting?.party) {
      this.#hosting?.stop();
      this.#hosting = new Hosting(party, this.#relays, this.engine);
      stored.hostingHere.set(party);
    }
    return this.#hosting;
  }

  /** @param {string} table @returns {Promise<string>} */
  async #partyOf(table) {
    const party = this.#parties.get(table) || (await this.engine.partyOf(table));
    this.#parties.set(table, party);
    return party;
  }
}
