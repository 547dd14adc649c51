/** The score pad's screen. It keeps what was entered, and the host does every sum. */

/** @import { Catalogue, Game, RoundEnd, Sheet, Standing } from "../../lib/types.js" */
/** @import { Pad, Round } from "./rounds.js" */
import { verdict } from "../../board/results/scores.js";
import { nameTab } from "../../lib/device/alerts.js";
import { toast } from "../../lib/dialog.js";
import { h, mount, redraw } from "../../lib/dom.js";
import { labelled, ordinal, sentences, signed, withFullStop } from "../../lib/language/formats.js";
import { t, tc, watchLanguage } from "../../lib/language/translate.js";
import { same } from "../../lib/storage/merges.js";
import * as stored from "../../lib/storage/stored.js";
import { Names } from "../../lib/words.js";
import { reasonOf, request } from "../../net/api.js";
import { masthead } from "../common/masthead.js";
import { openRound } from "./form.js";
import { namesOn, withRound } from "./rounds.js";
import { padSetup } from "./setup.js";

/**
 * @typedef {{name: string, label: string, kind: "cards" | "count" | "card" | "rows"}} Field
 * @typedef {{deck: string, goal: string, score_label: string, scores: number[],
 * standings: Standing[], winners: number[], is_over: boolean, sheet: Sheet | null, winner: string,
 * fields: Field[], cards: string[], rounds: RoundEnd[], last_round: number | null}} Sums
 */

/** Only a round that is being entered can be refused as impossible. @param {Pad} pad @param {number} [entered] @returns {Promise<Sums>} */
function addUp({ game, names, options, rounds }, entered) {
  const trusted = [...rounds.keys()].filter((at) => at !== entered);
  const body = { players: names.length, options, rounds, trusted };
  return request("POST", `/api/games/${game}/pad`, { body, repeatable: true });
}

/** @param {HTMLElement} app @param {Catalogue} catalogue */
export async function showPad(app, catalogue) {
  const screen = new PadScreen(catalogue);
  await screen.follow();
  stored.pad.watch(() => screen.follow());
  watchLanguage(() => screen.follow(true));
  nameTab(() => t("Score pad"));
  mount(app, () => [masthead(), h("main.page.narrow.pad", null, screen.view())]);
}

class PadScreen {
  /** @type {{pad: Pad, sums: Sums} | null} */
  #shown = null;
  /** Why the pad that is stored can't be shown. */
  #problem = "";
  /** The form for a new pad, while it is open. @type {ReturnType<typeof padSetup> | null} */
  #setup = null;

  /** @param {Catalogue} catalogue */
  constructor({ games, limits }) {
    this.games = games.filter((game) => game.pad);
    this.longestName = limits.name;
  }

  /** Show the pad that is stored, whichever tab stored it. */
  async follow(isReworded = false) {
    const pad = stored.pad.get();
    if (pad && same(pad, this.#shown?.pad) && !isReworded) return;
    const sums = pad ? await addUp(pad).catch(reasonOf) : "";
    if (!same(pad, stored.pad.get())) return;
    this.#shown = pad && typeof sums !== "string" ? { pad, sums } : null;
    this.#problem = typeof sums === "string" ? sums : "";
    if (!this.#shown) this.#openSetup();
    redraw();
  }

  view() {
    const game = this.games.find(({ id }) => id === this.#shown?.pad.game);
    if (game && this.#shown && !this.#setup) return this.#sheet(game, this.#shown.pad, this.#shown.sums);
    const back = this.#shown && (() => (this.#setup = null));
    return [
      h("h1", null, t("Score pad")),
      this.#problem && h("p.error", { role: "alert" }, sentences(t("Your pad is kept, but can't be added up."), this.#problem)),
      this.#setup?.(Boolean(stored.pad.get()?.rounds.length), back) ?? h("p", null, t("No game here scores over rounds.")),
    ];
  }

  #openSetup() {
    if (!this.games.length) return;
    this.#setup ??= padSetup(this.games, this.longestName, stored.pad.get(), async (pad) => {
      [this.#shown, this.#setup, this.#problem] = [{ pad, sums: await addUp(pad) }, null, ""];
      stored.padForms.set({});
      stored.pad.set(pad);
    });
  }

  /**
   * Nothing is kept until the host has accepted it.
   * @param {Pad} opened
   * @param {number} at
   * @param {Round | null} round
   * @param {() => void} accepted
   * @returns {Promise<void>}
   */
  async #save(opened, at, round, accepted) {
    const now = stored.pad.get();
    const changed = withRound(now, opened, at, round);
    if (!changed) return toast(t("Another tab has changed this. Close the round to see the pad as it is now."));
    const sums = await addUp(changed.pad, round ? changed.at : undefined);
    if (!same(now, stored.pad.get())) return this.#save(opened, at, round, accepted);
    accepted();
    this.#shown = { pad: changed.pad, sums };
    if (changed.at !== at)
      toast(t("Another tab had entered round {taken}, so this is round {n}. If they are the same, tap its number to remove it.", { taken: at + 1, n: changed.at + 1 }));
    // Last, as a warning that it could not be kept matters more.
    stored.pad.set(changed.pad);
    /** @type {HTMLElement | null} */ (document.querySelector(".pad .row button"))?.focus();
  }

  /** @param {Game} game @param {Pad} pad @param {Sums} sums */
  #sheet(game, pad, sums) {
    const [{ rounds }, names] = [pad, namesOn(pad)];
    const enter = (/** @type {number} */ at) => openRound(pad, sums, at, (round, accepted) => this.#save(pad, at, round, accepted));
    const lines = rounds.map((_, at) => {
      const props = { "aria-label": tc("button", "Correct round {n}", { n: at + 1 }), onclick: () => enter(at) };
      const gains = sums.rounds[at]?.gains.map((gain) => h("td", null, signed(gain)));
      const late = h("td.muted", { colspan: names.length }, t("Not counted: the game was over"));
      return h("tr", null, h("th", { scope: "row" }, h("button", props, `${at + 1} ✎`)), gains ?? late);
    });
    const places = sums.standings.map(({ place }) => ordinal(place));
    const totals = [line(sums.score_label, sums.scores), rounds.length > 0 && line(tc("heading: 1st, 2nd and so on", "Place"), places)];
    const ticks = sums.sheet?.rows.map(({ label, seats }) => line(label, names.map((_, seat) => (seats.includes(seat) ? "✓" : ""))));
    const next = h("button.primary", { onclick: () => enter(rounds.length) }, tc("button: type in its scores", "Enter round {n}", { n: rounds.length + 1 }));
    const aim = sentences(sums.last_round && withFullStop(t("Round {n} of {total}", { n: rounds.length + 1, total: sums.last_round })), sums.goal);
    const state = sums.is_over ? verdict(sums.winners, new Names(names, null)) : aim;
    return [
      h("h1", null, labelled(t("Score pad"), game.title)),
      h("p", { role: "status", class: sums.is_over ? "outcome" : "muted" }, state),
      table(tc("heading over round numbers", "Round"), names, h("tbody", null, lines), h("tfoot", null, totals)),
      h("div.row", null, !sums.is_over && next, h("button", { onclick: () => this.#openSetup() }, t("New pad"))),
      sums.sheet && table(sums.sheet.title, names, h("tbody", null, ticks)),
    ];
  }
}

/** @param {string} heading @param {(string | number)[]} cells */
function line(heading, cells) {
  return h("tr", null, h("th", { scope: "row" }, heading), cells.map((cell) => h("td", null, cell)));
}

/** @param {string} corner @param {string[]} names @param {HTMLElement[]} parts */
function table(corner, names, ...parts) {
  const heads = [corner, ...names].map((name) => h("th", { scope: "col" }, name));
  const whole = h("table", null, h("thead", null, h("tr", null, heads)), parts);
  return h("div.ledger", { tabindex: 0, role: "group", "aria-label": corner }, whole);
}
