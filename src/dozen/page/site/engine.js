/** The page's side of its two workers. They start loading at once, behind whatever is shown. */

/** @import { Call } from "./calls.js" */
import { connect } from "./calls.js";
import { Loading } from "./loading.js";

/** The first moves come before any hint is wanted. */
const THINKER_DELAY_MS = 1500;

export class Engine {
  /** Who hears each open socket. @type {Map<number, (message: string) => void>} */
  hearers = new Map();
  /** @type {Promise<Call> | null} */
  #thinker = null;
  /** A hidden tab leaves a game to the tab that is playing it, until it is shown again. */
  #shown = Promise.resolve();

  /** @param {() => string | undefined} tableHere */
  constructor(tableHere) {
    const loading = new Loading();
    this.ready = start("host", {
      progress: (share) => loading.show(share),
      push: (key, message) => this.hearers.get(key)?.(message),
      think: async (job) => (await this.#startThinker())("think", job),
      changedElsewhere: (id) => void (id === tableHere() && this.#standBack()),
    });
    this.ready.then(
      () => loading.finish(),
      (error) => loading.fail(error.cause),
    );
  }

  /** @type {Call} */
  call = async (name, ...args) => {
    const host = await this.ready;
    await this.#shown;
    return host(name, ...args);
  };

  /** Have the second worker ready before a hint or a Hard bot needs it. */
  expectThought() {
    setTimeout(() => this.#startThinker().catch(() => {}), THINKER_DELAY_MS);
  }

  #startThinker() {
    return (this.#thinker ??= start("thinker", { progress() {} }).catch((error) => {
      this.#thinker = null;
      throw error;
    }));
  }

  #standBack() {
    if (!document.hidden) return;
    this.#shown = new Promise((resume) =>
      document.addEventListener("visibilitychange", () => resume(), { once: true }),
    );
  }
}

/**
 * @param {"host" | "thinker"} role
 * @param {Parameters<typeof connect>[1]} handlers
 * @returns {Promise<Call>}
 */
function start(role, handlers) {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    /** @param {import("./loading.js").Failure} cause */
    const failed = (cause) => {
      worker.terminate();
      reject(new Error("The games did not load.", { cause }));
    };
    worker.onerror = () => failed("missing");
    const call = connect(worker, { ...handlers, failed });
    call(role).then(() => resolve(call), () => failed("unstartable"));
  });
}
