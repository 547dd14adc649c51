/** Stand-ins for a browser's storage, and seeded chance. */

/** Its keys are its own properties, as a real `Storage`'s are. */
export class FakeStorage {
  #isFull = false;

  constructor(texts = {}) {
    Object.assign(this, texts);
  }

  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, text) {
    if (this.#isFull) throw new DOMException("It is full.", "QuotaExceededError");
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }

  fill(isFull = true) {
    this.#isFull = isFull;
  }
}

export const window = new EventTarget();
globalThis.addEventListener = window.addEventListener.bind(window);

/** From now on, the page runs on this device, in a new tab. */
export function use(storage = new FakeStorage()) {
  Object.assign(globalThis, { localStorage: storage, sessionStorage: new FakeStorage() });
  return storage;
}

export function chance(seed) {
  let state = Math.imul(seed + 1, 2654435761);
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, pick: (items) => items[below(items.length)] };
}
