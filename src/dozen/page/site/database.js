/** Records by key, in IndexedDB. `dozen/site/store.py` says what they hold. */

/** @typedef {{id: string, revision?: number, items?: string[], tables?: [string, boolean][]}} Kept */

/**
 * @typedef {object} Edit
 * @property {Record<string, number>} expected the revision that each of these must have, and raises
 * @property {Record<string, object | null>} fields to set in each record; null deletes it
 * @property {Record<string, string>} items to append
 */

export class Database {
  #tabs = new BroadcastChannel("dozen.1.tables");
  /** @type {Promise<IDBDatabase> | null} */
  #opened = null;

  /** @param {(id: string) => void} changedElsewhere told of each table of a party that another tab wrote */
  constructor(changedElsewhere) {
    this.#tabs.onmessage = ({ data }) => changedElsewhere(data);
  }

  /** The way in for Python, with JSON both ways. @param {"read"} method @param {string} json */
  async ask(method, json) {
    try {
      const args = /** @type {[string[]]} */ (JSON.parse(json));
      return JSON.stringify(await this[method](...args));
    } catch (error) {
      this.#opened = null; // Safari drops the connection of a page that has slept
      throw error;
    }
  }

  async keys() {
    return outcome((await this.#records("readonly")).getAllKeys());
  }

  /** @param {string[]} keys */
  async read(keys) {
    return readAll(await this.#records("readonly"), keys);
  }

  /**
   * Whether every revision was as expected, and so the edit was made. It is one transaction, which
   * is what keeps two tabs from forking a game.
   * @param {Edit} edit
   */
  async write({ expected, fields, items }) {
    const records = await this.#records("readwrite");
    const { transaction } = records;
    const keys = Object.keys({ ...expected, ...fields, ...items });
    const found = (await readAll(records, keys)).map((kept, n) => kept ?? { id: keys[n] });
    if (found.some(({ id, revision = 0 }) => id in expected && revision !== expected[id])) return false;
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    for (const kept of found) {
      const { id } = kept;
      Object.assign(kept, fields[id]);
      if (id in expected) kept.revision = expected[id] + 1;
      if (id in items) (kept.items ??= []).push(items[id]);
      if (fields[id] === null) records.delete(id);
      else records.put(kept);
    }
    await done;
    for (const [id] of found.flatMap((kept) => kept.tables ?? [])) this.#tabs.postMessage(id);
    return true;
  }

  /** @param {IDBTransactionMode} mode */
  async #records(mode) {
    if (!this.#opened) {
      // A higher version would wait for every tab of an older release to close.
      const opening = indexedDB.open("dozen.1", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("tables", { keyPath: "id" });
      this.#opened = outcome(opening);
    }
    return (await this.#opened).transaction("tables", mode).objectStore("tables");
  }
}

/** @param {IDBObjectStore} records @param {string[]} keys @returns {Promise<(Kept | undefined)[]>} */
function readAll(records, keys) {
  return Promise.all(keys.map((key) => outcome(records.get(key))));
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
