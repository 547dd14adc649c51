/** A quick playtest by bots, the lab's verdict on it, and what changed since an earlier one. */

/** @import { Game } from "../../lib/types.js" */
/** @import { Definition } from "./draft.js" */
import { h, redraw } from "../../lib/dom.js";
import { dropdown } from "../../lib/forms.js";
import { same } from "../../lib/storage/merges.js";
import * as stored from "../../lib/storage/stored.js";
import { reasonOf, request } from "../../net/api.js";
import { afterDrawing } from "./rows.js";

/** @typedef {{win_share: number, low: number, high: number}} Share */
/** @typedef {{games: number, verdict: string[], seats: Share[], rules?: string[], changes?: string[]}} Findings */

/**
 * Versions are known by their places among those that were playtested.
 * @typedef {object} Run
 * @property {Game} game
 * @property {number} players
 * @property {number} version
 * @property {number[]} others the versions that it can be compared with
 * @property {number | undefined} before the one that it is
 * @property {Findings | string} [outcome] or the reason that there is none
 */

export class Playtest {
  /** @type {Run | null} */
  #run = null;

  /** @param {(definition: Definition) => void} restore puts a version back in the form */
  constructor(restore) {
    this.restore = restore;
  }

  /** The next game is another, and no version of this one. */
  forget() {
    this.#run = null;
    stored.playtested.set([]);
  }

  /** @param {Game} game @param {number} [wanted] players @param {number} [chosen] to compare with; otherwise the latest other */
  async run(game, wanted = this.#run?.players ?? 0, chosen = -1) {
    const { definition = {} } = game;
    const isThis = (/** @type {{definition: Definition}} */ each) => same(each.definition, definition);
    stored.playtested.update((all) => (all.some(isThis) ? all : [...all, { definition, players: game.players }]));
    const versions = stored.playtested.get();
    const players = game.players.includes(wanted) ? wanted : game.default_players;
    const version = versions.findIndex(isThis);
    const others = [...versions.keys()].filter((at) => at !== version && versions[at].players.includes(players));
    const before = others.includes(chosen) ? chosen : others.at(-1);
    /** @type {Run} */
    const run = (this.#run = { game, players, version, others, before });
    afterDrawing(() => document.querySelector(".playtest")?.scrollIntoView({ block: "start" }));
    const body = { definition, players, before: versions[before ?? -1]?.definition };
    run.outcome = await request("POST", "/api/invent/playtest", { body }).catch(reasonOf);
    redraw();
  }

  /** @param {Game | null} now the game in the form, or null while it has a mistake */
  view(now) {
    if (!this.#run) return null;
    const { game, players, version, others, before, outcome } = this.#run;
    const counts = dropdown(
      (now ?? game).players.map((count) => [`${count}`, `${count} players`]),
      `${players}`,
      (count) => this.run(now ?? game, Number(count)),
      { "aria-label": "Players in the playtest" },
    );
    const versions = dropdown(
      others.map((at) => [`${at}`, `Compared with version ${at + 1}`]),
      `${before}`,
      (at) => this.run(now ?? game, players, Number(at)),
      { "aria-label": "The old rules" },
    );
    const goBack = () => this.restore(stored.playtested.get()[before ?? 0].definition);
    return h(
      "section.box.column.playtest",
      { "aria-label": "Playtest" },
      h("div.row", null, h("h2.grow", null, `Playtest of version ${version + 1}`), counts),
      before !== undefined && h("div.row", null, versions, h("button", { onclick: goBack }, "Go back to it")),
      !same(now?.definition, game.definition) && h("p.outdated.small", null, "The rules have changed since. Playtest again."),
      h("div.column", { role: "status" }, findings(outcome)),
    );
  }
}

/** @param {Run["outcome"]} outcome */
function findings(outcome) {
  if (!outcome) return [h("p.muted", null, "Bots are playing your game…"), h("progress", { "aria-label": "Playing" })];
  if (typeof outcome === "string") return h("p.error", null, outcome);
  const { games, verdict, seats, rules = [], changes } = outcome;
  return [
    changes &&
      h(
        "div.column.changes",
        null,
        rules.length > 0 && [h("h3", null, "What you changed"), sentences(rules)],
        h("h3", null, "What that did, on the same deals"),
        sentences(changes),
      ),
    sentences(verdict),
    h("h3", null, `Wins by seat, in ${games} games`),
    h("div.shares", null, seats.map(shareBar)),
    h("p.muted.small", null, "Seat 1 is on the first dealer's left. A thin line is a 95% interval."),
  ];
}

/** @param {string[]} all */
function sentences(all) {
  return h("ul.verdict", null, all.map((words) => h("li", null, words)));
}

/** @param {Share} share @param {number} seat @param {Share[]} all */
function shareBar({ win_share, low, high }, seat, all) {
  const widest = Math.max(...all.map((each) => each.high)) || 1;
  const vars = { share: win_share / widest, low: low / widest, high: high / widest };
  const percent = `${Math.round(100 * win_share)}%`;
  return [h("span", null, `Seat ${seat + 1}`), h("span.bar", { vars }), h("span", null, percent)];
}
