/** A quick playtest by bots, the lab's verdict on it, and what changed since an earlier one. */

/** @import { Game } from "../../lib/types.js" */
/** @import { Definition } from "./draft.js" */
import { reasonOf, request } from "../../net/api.js";
import { h } from "../../lib/dom.js";
import { dropdown } from "../../lib/forms.js";
import { recall, remember, THIS_TAB } from "../../lib/storage.js";

/** @typedef {{win_share: number, low: number, high: number}} Share */
/** @typedef {{definition: Definition, players: number[]}} Version */

export class Playtest {
  element = h("section.box.column.playtest", { "aria-label": "Playtest", hidden: true });
  #findings = h("div.column", { role: "status" });
  #outdated = h("p.outdated.small", { hidden: true }, "The rules have changed since. Playtest again.");
  #tested = "";
  #players = 0;
  #runs = 0;
  /** @type {Game | null} */
  #game = null;
  /** Each set of rules that has been playtested, the first first. @type {Version[]} */
  #versions = recall("playtested", [], THIS_TAB);

  /** @param {(definition: Definition) => void} restore puts a version back in the form */
  constructor(restore) {
    this.restore = restore;
  }

  /** The next game is another, and no version of this one. */
  forget() {
    this.#runs++;
    this.#versions = [];
    remember("playtested", null, THIS_TAB);
    this.element.hidden = true;
  }

  /** The game as it now is, or null while it has a mistake. @param {Game | null} game */
  follow(game) {
    this.#game = game;
    this.#outdated.hidden = JSON.stringify(game?.definition) === this.#tested;
  }

  /** @param {Version} [chosen] to compare with; otherwise the latest that differs */
  async run(chosen) {
    const game = this.#game;
    if (!game) return;
    const run = ++this.#runs;
    const players = game.players.includes(this.#players) ? this.#players : game.default_players;
    this.#tested = JSON.stringify(game.definition);
    this.follow(game);
    const now = this.#versionOf(game);
    const others = this.#versions.filter((each) => each !== now && each.players.includes(players));
    const before = others.find((each) => each === chosen) ?? others.at(-1);
    this.#show(game, players, now, before && this.#chooser(others, before));
    let findings;
    try {
      const body = { definition: game.definition, players, before: before?.definition };
      const { games, verdict, seats, changes } = await request("POST", "/api/invent/playtest", { body });
      findings = [
        changes && h("div.column.changes", null, h("h3", null, "What changed, on the same deals"), sentences(changes)),
        sentences(verdict),
        h("h3", null, `Wins by seat, in ${games} games`),
        h("div.shares", null, seats.map(shareBar)),
        h("p.muted.small", null, "Seat 1 is on the first dealer's left. A thin line is a 95% interval."),
      ];
    } catch (error) {
      findings = [h("p.error", null, reasonOf(error))];
    }
    if (run === this.#runs) this.#findings.replaceChildren(...findings.filter(Boolean));
  }

  /** @param {Game} game */
  #versionOf({ definition = {}, players }) {
    const known = this.#versions.find((each) => JSON.stringify(each.definition) === this.#tested);
    if (known) return known;
    const version = { definition, players };
    this.#versions.push(version);
    remember("playtested", this.#versions, THIS_TAB);
    return version;
  }

  /** @param {Version[]} others @param {Version} before */
  #chooser(others, before) {
    const versions = this.#versions;
    const choices = dropdown(
      others.map((each) => [`${versions.indexOf(each)}`, `Compared with version ${versions.indexOf(each) + 1}`]),
      `${versions.indexOf(before)}`,
      (index) => this.run(versions[Number(index)]),
      { "aria-label": "The old rules" },
    );
    return h("div.row", null, choices, h("button", { onclick: () => this.restore(before.definition) }, "Go back to it"));
  }

  /** @param {Game} game @param {number} players @param {Version} now @param {HTMLElement} [chooser] */
  #show(game, players, now, chooser) {
    /** @param {string} count */
    const choose = (count) => {
      this.#players = Number(count);
      this.run();
    };
    const counts = dropdown(
      game.players.map((count) => [`${count}`, `${count} players`]),
      `${players}`,
      choose,
      { "aria-label": "Players in the playtest" },
    );
    const hadFocus = this.element.contains(document.activeElement);
    const heading = h("div.row", null, h("h2.grow", null, `Playtest of version ${this.#versions.indexOf(now) + 1}`), counts);
    this.element.replaceChildren(heading, chooser ?? "", this.#outdated, this.#findings);
    this.element.hidden = false;
    this.#findings.replaceChildren(h("p.muted", null, "Bots are playing your game…"), h("progress", { "aria-label": "Playing" }));
    if (hadFocus) counts.focus();
    this.element.scrollIntoView({ block: "start" });
  }
}

/** @param {string[]} all */
function sentences(all) {
  return h("ul.verdict", null, all.map((words) => h("li", null, countedFromOne(words))));
}

/** The lab numbers seats from 0, as programs do. @param {string} words */
function countedFromOne(words) {
  return words.replace(/\bseat \d+|\bseats \d+(, \d+)* and \d+/gi, (seats) => seats.replace(/\d+/g, (seat) => `${Number(seat) + 1}`));
}

/** @param {Share} share @param {number} seat @param {Share[]} all */
function shareBar({ win_share, low, high }, seat, all) {
  const widest = Math.max(...all.map((each) => each.high)) || 1;
  const vars = { share: win_share / widest, low: low / widest, high: high / widest };
  const percent = `${Math.round(100 * win_share)}%`;
  return [h("span", null, `Seat ${seat + 1}`), h("span.bar", { vars }), h("span", null, percent)];
}
