/** A game in play: it feeds the turn machine, and carries out its effects. It touches no page. */

/** @import { Entry, View } from "../lib/types.js" */
/** @import { Dealt, Effect, Event, Notice, Unsent } from "./turn.js" */
import { reasonOf } from "../net/refusal.js";
import { start, step, unsentIn } from "./turn.js";

/**
 * All that a session needs of the world.
 * @typedef {object} Ports
 * @property {string} nonce makes this session's request ids its own
 * @property {(route: string, body: object) => Promise<any>} post
 * @property {(unsent: Unsent) => void} keep
 * @property {(table: Dealt, isFirst: boolean) => Entry[]} jump returns what is still worth acting out
 * @property {(entries: Entry[], view: View) => Promise<void>} play
 * @property {(entries: Entry[]) => void} write to the log alone
 * @property {(entries: Entry[], view: View) => void} rewind
 * @property {(notice: Notice | null) => void} tell
 * @property {(entries: Entry[], before: Dealt | null) => unknown} shown the next update waits for a promise
 * @property {() => void} changed
 */

export class Session {
  /** How many updates and previews are being shown, or wait to be. */
  backlog = 0;
  #last = Promise.resolve();
  #isClosed = false;
  #kept = "";

  /** @param {Unsent} unsent @param {Ports} ports */
  constructor(unsent, ports) {
    this.state = start(unsent);
    this.ports = ports;
  }

  /** @param {Dealt} table */
  receive(table) {
    this.inTurn(async () => {
      const before = this.state.table;
      const entries = await this.take({ type: "table", table });
      if (this.#isClosed) return;
      this.take({ type: "shown" });
      await this.ports.shown(entries, before);
    });
  }

  /** @param {Event} event @returns {Promise<Entry[]>} what it acted out, once that is done */
  take(event) {
    let acting = Promise.resolve(/** @type {Entry[]} */ ([]));
    if (this.#isClosed) return acting;
    const { state, effects } = step(this.state, event);
    this.state = state;
    for (const effect of effects) acting = this.#carryOut(effect) ?? acting;
    const unsent = JSON.stringify(unsentIn(state));
    if (unsent !== this.#kept) this.ports.keep(unsentIn(state));
    this.#kept = unsent;
    this.ports.changed();
    return acting;
  }

  /** Tasks take turns, so that no animation cuts into another. @param {() => unknown} task */
  inTurn(task) {
    this.backlog++;
    const finish = () => --this.backlog || this.take({ type: "idle" });
    this.#last = this.#last
      .then(async () => void (this.#isClosed || (await task())))
      .finally(finish)
      .catch((error) => reportError(error));
  }

  close() {
    this.#isClosed = true;
  }

  /** @param {Effect} effect @returns {Promise<Entry[]> | void} */
  #carryOut(effect) {
    const { ports } = this;
    switch (effect.type) {
      case "preview":
        return this.#preview(effect.id, effect.moves);
      case "send": {
        const { id, attempt, moves, version, words } = effect;
        const body = { moves, version, words, request_id: `${ports.nonce}-${attempt}`, animates: true };
        return void ports.post("moves", body).then(
          (answer) => this.take({ type: "sent", id, version: answer.version }),
          (error) => this.take({ type: "refused", id, reason: reasonOf(error) }),
        );
      }
      case "jump":
        return this.#play(ports.jump(effect.table, effect.isFirst), effect.table.view);
      case "play":
        return this.#play(effect.entries, effect.view);
      case "write":
        return ports.write(effect.entries);
      case "rewind":
        return ports.rewind(effect.entries, effect.view);
      case "tell":
        return ports.tell(effect.notice);
    }
  }

  /** @param {number} id @param {string[]} moves */
  #preview(id, moves) {
    /** @param {{view: View, log: Entry[], version: number}} answer */
    const show = async ({ view, log, version }) => {
      await this.take({ type: "previewed", id, view, log, version });
      this.take({ type: "staged" });
    };
    this.ports.post("preview", { moves }).then(
      (answer) => this.inTurn(() => show(answer)),
      (error) => this.take({ type: "refused", id, reason: reasonOf(error) }),
    );
  }

  /** @param {Entry[]} entries @param {View} view */
  async #play(entries, view) {
    await this.ports.play(entries, view);
    return entries;
  }
}
