/** The note that explains a special card or a rule, the first time that it acts in a real game. */

/** @import { LiveGame } from "../table/game.js" */
/** @import { Entry } from "../../lib/types.js" */
/** @import { Sight, Sighting } from "./sights.js" */
import { reasonOf } from "../../net/api.js";
import { h } from "../../lib/dom.js";
import { settings } from "../../lib/settings.js";
import { cueOf } from "../../lib/device/alerts.js";
import { keepProgress, progressIn } from "./progress.js";
import { sightingsIn } from "./sights.js";

/** A note that nobody dismisses goes by itself, so that no table is stuck behind one. */
const READING_MS = 15_000;

export class FirstSights {
  /** @type {Sight[]} */
  #unseen = [];
  /** Takes away the note on show. @type {(() => void) | null} */
  #dismiss = null;

  /** @param {LiveGame} game */
  constructor(game) {
    this.game = game;
    const { seen } = progressIn(game.table.game);
    // If they can't be had, the game goes on without them.
    game.api.get("sights").then((/** @type {{sights: Sight[]}} */ { sights }) => {
      this.#unseen = sights.filter((sight) => !seen.includes(sight.title));
    }, reasonOf);
    game.watchers.push((entries) => this.#look(entries));
    // Any tap at the table puts a note away, besides doing what it was meant to.
    game.board.main.addEventListener("click", () => this.#dismiss?.());
    const { signal } = game;
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.#dismiss?.(), {
      signal,
    });
  }

  /** @param {Entry[]} actedOut */
  async #look(actedOut) {
    const { game } = this;
    const { table, view } = game;
    // The viewer's staged moves were acted out earlier, and are in the update's log.
    const entries = table.fresh || !actedOut.length ? actedOut : table.log;
    if (entries.some((entry) => entry.kind === "round")) return this.#dismiss?.();
    // Where play doesn't wait, one note must not push out another.
    if (!settings.explain || document.hidden || this.#dismiss) return;
    const sightings = sightingsIn(entries, this.#unseen, view);
    if (!sightings.length) return;
    const isAlone = table.seats.every((sitter, seat) => sitter.bot || seat === table.seat);
    if (!isAlone || table.seat === null || table.timer || !game.tempo)
      return void this.#show(sightings[0]);
    let holding = Promise.resolve();
    for (const sighting of sightings.sort((a, b) => a.at - b.at)) {
      holding = holding.then(() => this.#holdBots(true));
      if (!(await this.#show(sighting))) break;
    }
    holding.then(() => this.#holdBots(false));
  }

  /** @param {boolean} reading */
  #holdBots(reading) {
    const { api, table } = this.game;
    return api.post("shown", { version: table.version, reading }).catch(reasonOf);
  }

  /**
   * @param {Sighting} sighting
   * @returns {Promise<boolean>} once it has gone: whether its reader asked to go on
   */
  #show({ sight, card, happened }) {
    const { game } = this;
    const { board, names, table } = game;
    let isRead = false;
    this.#unseen = this.#unseen.filter((each) => each !== sight);
    keepProgress(table.game, { seen: [...progressIn(table.game).seen, sight.title] });
    board.notice = {
      card,
      get words() {
        const cue = cueOf(game.view);
        const rule = sight.say || `${sight.title}.`;
        const lead = cue && h("b.cue", null, cue);
        const account = [h("b", null, names.rich(happened)), " ", ...names.rich(rule)];
        return h("span.first-sight", null, lead, " ", account);
      },
      get buttons() {
        const onclick = () => (isRead = true);
        return [h("button.primary", { "data-key": "got it", onclick }, "Got it")];
      },
    };
    game.draw();
    return new Promise((resume) => {
      const leaving = setTimeout(() => this.#dismiss?.(), READING_MS);
      this.#dismiss = () => {
        this.#dismiss = board.notice = null;
        clearTimeout(leaving);
        game.draw();
        resume(isRead);
      };
    });
  }
}
