/** The tables, in IndexedDB. `dozen/site/store.py` says what they hold. */

/**
 * @typedef {object} Kept
 * @property {string} id
 * @property {number} revision rises with every write
 * @property {number} updated in Unix seconds
 * @property {string} roster
 * @property {string[]} changes
 * @property {string[]} lines
 */

export class Database {
  #tabs = new BroadcastChannel("dozen.1.tables");
  /** @type {Promise<IDBDatabase> | null} */
  #opened = null;

  /** @param {(id: string) => void} changedElsewhere */
  constructor(changedElsewhere) {
    this.#tabs.onmessage = ({ data }) => changedElsewhere(data);
  }

  /** The way in for Python, with JSON both ways. @param {"read"} method @param {string} json */
  async ask(method, json) {
    try {
      const args = /** @type {[string]} */ (JSON.parse(json));
      return JSON.stringify((await this[method](...args)) ?? null);
    } catch (error) {
      this.#opened = null; // Safari drops the connection of a page that has slept
      throw error;
    }
  }

  /** @param {string} id @returns {Promise<Kept | undefined>} */
  async read(id) {
    return outcome((await this.#tables("readonly")).get(id));
  }

  async all() {
    return outcome((await this.#tables("readonly")).getAll());
  }

  /** @param {string} id */
  async glimpse(id) {
    const kept = await this.read(id);
    return kept && { roster: kept.roster, updated: kept.updated, latest: kept.changes.at(-1) ?? "null" };
  }

  /**
   * @param {string} id
   * @param {number} revision
   * @param {{roster?: string, change?: string, version: number | null, line?: string}} added
   */
  add(id, revision, { roster, change, version, line }) {
    return this.#write(id, revision, (kept) => {
      if (change && version !== kept.changes.push(change)) return null;
      if (line) kept.lines.push(line);
      const updated = change || !revision ? Date.now() / 1000 : kept.updated;
      return { ...kept, roster: roster ?? kept.roster, updated };
    });
  }

  /** @param {string} id @param {number} revision @param {Kept} table */
  replace(id, revision, table) {
    return this.#write(id, revision, () => table);
  }

  /** @param {string} id @param {number} revision */
  remove(id, revision) {
    return this.#write(id, revision, () => "gone");
  }

  /**
   * Whether the table was still at `revision`, and so was changed. It is one transaction, which
   * is what keeps two tabs from forking a game.
   * @param {string} id
   * @param {number} revision
   * @param {(kept: Kept) => Kept | "gone" | null} change
   */
  async #write(id, revision, change) {
    const tables = await this.#tables("readwrite");
    const { transaction } = tables;
    const blank = { id, revision: 0, updated: 0, roster: "", changes: [], lines: [] };
    const kept = (await outcome(tables.get(id))) ?? blank;
    const changed = kept.revision === revision && change(kept);
    if (!changed) return false;
    if (changed === "gone") tables.delete(id);
    else tables.put({ ...changed, id, revision: revision + 1 });
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    this.#tabs.postMessage(id);
    return true;
  }

  /** @param {IDBTransactionMode} mode */
  async #tables(mode) {
    if (!this.#opened) {
      const opening = indexedDB.open("dozen.1", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("tables", { keyPath: "id" });
      this.#opened = outcome(opening);
    }
    return (await this.#opened).transaction("tables", mode).objectStore("tables");
  }
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
