/** A party's chat. A line leaves the field at once, and comes back to it if it can't be sent. */

/** @import { ChatLine, Table } from "../../../lib/types.js" */
import * as stored from "../../../lib/storage/stored.js";

/** @typedef {{text: string, request_id: string}} Saying */
/** @typedef {(saying: Saying) => Promise<unknown>} Send */

const BLANK = {
  turn: { moves: [], seen: 0, armed: false },
  words: "",
  typed: "",
  sayings: [],
  read: 0,
};

export class Conversation {
  /** @type {ChatLine[]} */
  lines = [];
  /** Whose draft is in the field. */
  #key = "";
  /** @type {Send} */
  #send = async () => {};
  /** The keys whose lines are on their way. @type {Set<string>} */
  #sending = new Set();
  #settled;

  /** @param {(refusal?: unknown) => void} settled told when a line has been sent, or refused */
  constructor(settled) {
    this.#settled = settled;
  }

  /** What is typed, the lines on their way, and the last line that was read. */
  get draft() {
    return draftAt(this.#key);
  }

  get hasUnread() {
    return this.lines.length > 0 && this.lines[this.lines.length - 1].n > this.draft.read;
  }

  /**
   * Each person has a draft of their own. So has a cover, which anyone on the device may be reading.
   * @param {Table} table
   * @param {Send} send speaks as the table's viewer
   */
  speakAt({ party, member, device, seat, view }, send) {
    const isCovered = view && device.length > 1 && seat === null;
    this.#key = `chat ${party.id} ${isCovered ? "covered" : member}`;
    this.#send = send;
    this.#sendAll();
  }

  /** @param {ChatLine[]} lines @param {boolean} isNews else they are the whole chat, from which some may have been deleted */
  hear(lines, isNews) {
    this.lines = isNews ? [...this.lines, ...lines] : lines;
  }

  markRead() {
    if (this.hasUnread) keep(this.#key, { read: this.lines.at(-1)?.n });
  }

  /** @param {string} typed */
  type(typed) {
    keep(this.#key, { typed });
  }

  /** @param {Saying} saying */
  say(saying) {
    keep(this.#key, { sayings: [...this.draft.sayings, saying] });
    this.#sendAll();
  }

  /** One at a time, so that they arrive in order, and in one name though the device be passed on. */
  async #sendAll() {
    const [key, send] = [this.#key, this.#send];
    if (this.#sending.has(key)) return;
    this.#sending.add(key);
    for (let saying; (saying = draftAt(key).sayings[0]); ) {
      const { request_id } = saying;
      try {
        await send(saying);
        keep(key, { sayings: draftAt(key).sayings.filter((it) => it.request_id !== request_id) });
        this.#settled();
      } catch (refusal) {
        const { sayings, typed } = draftAt(key);
        keep(key, { sayings: [], typed: [...sayings.map((it) => it.text), typed].join(" ").trim() });
        this.#settled(refusal);
      }
    }
    this.#sending.delete(key);
  }
}

/** @param {string} key */
function draftAt(key) {
  return stored.unsent.get()[key] ?? BLANK;
}

/** @param {string} key @param {{typed?: string, sayings?: Saying[], read?: number}} changes */
function keep(key, changes) {
  stored.unsent.update(({ [key]: old = BLANK, ...others }) => ({ ...others, [key]: { ...old, ...changes } }));
}
