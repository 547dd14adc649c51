/** The page's side of its two workers. They start loading at once, behind whatever is shown. */

/** @import { Call } from "./calls.js" */
/** @import { Service } from "./relay/service.js" */
import { t } from "../lib/language/translate.js";
import { connect } from "./calls.js";
import { Loading } from "./loading.js";
import { release } from "./release.js";
import { LOST, refusal } from "./relay/service.js";

/** The first moves come before any hint is wanted. */
const THINKER_DELAY_MS = 1500;

/** Each worker's languages. @type {WeakMap<Call, Map<string, Promise<unknown>>>} */
const learning = new WeakMap();

export class Engine {
  /** Who hears each open socket. @type {Map<number, (message: string) => void>} */
  #hearers = new Map();
  #sockets = 0;
  /** @type {Promise<Call> | null} */
  #thinker = null;
  /** A hidden tab leaves a game to the tab that is playing it, until it is shown again. */
  #shown = Promise.resolve();
  /** Those that someone here has asked in. @type {Set<string>} */
  #languages = new Set();

  /** @param {() => string | undefined} tableHere */
  constructor(tableHere) {
    const loading = new Loading();
    this.ready = start("host", {
      progress: (share) => loading.show(share),
      push: (key, message) => this.#hearers.get(key)?.(message),
      think: async (job) => (await this.#taught(await this.#startThinker()))("think", job),
      changedElsewhere: (id) => void (id === tableHere() && this.#standBack()),
    });
    this.ready.then(
      () => loading.finish(),
      (error) => loading.fail(error.cause),
    );
  }

  /** For this tab's own page. */
  own = this.#service(() => this.#shown, []);

  /** For a guest, who gets a server's limits and one party. @param {string} guest @param {string} party */
  forGuest(guest, party) {
    return this.#service(() => {}, [guest, party]);
  }

  /** Empty if there is no such table. @param {string} table @returns {Promise<string>} */
  partyOf(table) {
    return this.ready.then((host) => host("partyOf", table)).catch(() => "");
  }

  /** Close a party's sockets, and stop its bots. @param {string} party */
  forget(party) {
    return this.ready.then((host) => host("forget", party), () => {});
  }

  /** @param {() => unknown} wait before each call @param {string[]} asker @returns {Service} */
  #service(wait, asker) {
    /** @param {string} request a path or a hello, either of which may name a language */
    const reach = async (request) => {
      const code = request.match(/(?:[?&]lang=|"lang": *")([\w-]+)/)?.[1] ?? "";
      if (release.languages.includes(code)) this.#languages.add(code);
      const host = await this.#taught(await this.ready);
      await wait();
      return host;
    };
    return {
      answer: async (method, path, token, body) => {
        const bytes = new Uint8Array(await new Blob([body]).arrayBuffer());
        return reach(path).then((host) => host("answer", method, path, token, bytes, ...asker)).catch(notLoaded);
      },
      listen: async (path, hello, hear, signal) => {
        const [key, host] = [++this.#sockets, await reach(hello).catch(() => null)];
        if (!host || signal.aborted) return LOST;
        this.#hearers.set(key, hear);
        signal.addEventListener("abort", () => this.#hearers.delete(key) && host("hangUp", key));
        // The second worker is then ready before a hint or a strong bot needs it.
        setTimeout(() => this.#startThinker().catch(() => {}), THINKER_DELAY_MS);
        const outcome = await host("listen", key, path, hello, ...asker).catch(() => LOST);
        this.#hearers.delete(key);
        return outcome;
      },
    };
  }

  /** A language that can't be fetched is answered in English, and tried again. @param {Call} worker */
  async #taught(worker) {
    const lessons = learning.get(worker) ?? new Map();
    learning.set(worker, lessons);
    for (const code of this.#languages) {
      if (!lessons.has(code)) lessons.set(code, worker("learn", code).catch(() => lessons.delete(code)));
    }
    await Promise.all(lessons.values());
    return worker;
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

function notLoaded() {
  return refusal(500, "failed", t("The games did not load. Load the page again."));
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
    const started = () => {
      worker.onerror = null; // from here on, an error fails only the calls that are under way
      resolve(call);
    };
    call(role).then(started, (error) => (console.warn(error), failed("unstartable")));
  });
}
