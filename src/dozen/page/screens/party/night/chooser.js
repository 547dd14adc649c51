/** Deciding on a night's next game: by the host, or by a vote. */

/** @import { Pair } from "../../../lib/forms.js" */
/** @import { Visit } from "../visit.js" */
/** @import { Game, Night, Table } from "../../../lib/types.js" */
import { asking, reasonOf, unless } from "../../../net/api.js";
import { openDialog, toast } from "../../../lib/dialog.js";
import { h } from "../../../lib/dom.js";
import { dropdown, setting } from "../../../lib/forms.js";
import { botsFor, usualAmong } from "../../setup/bots.js";
import { HouseRules } from "../../setup/options.js";
import { LENGTHS } from "../../setup/setup.js";
import { isolated, listed, plural } from "../../../lib/words.js";
import { having, isHere } from "./company.js";

/** @param {Game[]} games @param {Night} night */
export function fitting(games, night) {
  const people = having(night, "in").length;
  return games.filter((game) => people <= Math.max(...game.players));
}

/** The names of those who have voted for a game. @param {Night} night @param {Game} game */
export function backers(night, game) {
  const voters = having(night, "in").filter(([, { vote }]) => vote === game.id);
  return voters.map(([, { name }]) => isolated(name));
}

/** What the night is waiting for. @param {Table} table @param {Night} night */
export function awaited(table, night) {
  const host = isolated(night.members[night.host].name);
  const isAwaited =
    night.stage === "vote"
      ? having(night, "in").filter(([, it]) => !it.vote)
      : having(night, "asked");
  const names = isAwaited.map(([number, { name }]) =>
    isHere(table, number) && table.device.length === 1 ? "you" : isolated(name),
  );
  if (names.length && night.stage !== "open") return `Waiting for ${listed(names)}`;
  const task =
    night.stage === "open" ? "choose a game" : night.stage === "vote" ? "count the votes" : "deal";
  return isHere(table, night.host) ? `It is for you to ${task}` : `Waiting for ${host} to ${task}`;
}

export class Chooser {
  /** @param {Visit} visit @param {Table} table @param {Night} night */
  constructor(visit, table, night) {
    this.api = visit.api;
    this.catalogue = visit.catalogue;
    this.table = table;
    this.night = night;
    this.isHost = isHere(table, night.host);
  }

  content() {
    const { night, table } = this;
    const status = h("p.muted", { role: "status" }, awaited(table, night));
    if (night.stage === "vote") return this.#vote(status);
    if (night.stage !== "open") return this.#picked(status);
    return [
      h("h2", null, night.games ? "The next game" : "The first game"),
      status,
      this.isHost && this.#stage("vote", "Let everyone vote"),
      this.isHost && this.#games((game) => this.api.post("night/pick", { game: game.id })),
    ];
  }

  /** @param {string} stage @param {string} words */
  #stage(stage, words) {
    const onclick = asking(() => this.api.post("night/stage", { stage }));
    return h("button", { "data-key": stage, onclick }, words);
  }

  /** @param {((game: Game) => Promise<unknown>) | null} choose */
  #games(choose) {
    const { night, catalogue } = this;
    const people = having(night, "in").length;
    const games = fitting(catalogue.games, night);
    const items = games.map((game) => {
      const minutes = game.minutes[night.quick ? "quick" : "full"];
      const bots = game.players[0] - people;
      const votes = backers(night, game);
      const facts = [
        minutes && `about ${minutes} min`,
        people > 1 && bots > 0 && `with ${plural(bots, "bot")}`,
        night.results.some((result) => result.game === game.id) && "played",
      ];
      const props = {
        "data-game": game.id,
        title: game.pitch,
        disabled: !choose,
        class: votes.length > 0 && "gold",
      };
      const words = [
        h("b", null, game.title),
        h("small", null, votes.join(", ") || facts.filter(Boolean).join(" · ")),
      ];
      return h(
        "li",
        { "data-key": game.id },
        h("button", { ...props, onclick: choose && asking(() => choose(game)) }, words),
      );
    });
    const spare = catalogue.games.length - games.length;
    return [
      h("ul.plain.ballot", null, items),
      spare > 0 &&
        h(
          "p.small.muted",
          { "data-key": "spare" },
          `${plural(spare, "game")} can't seat ${people}, unless someone sits out.`,
        ),
    ];
  }

  /** On a shared device people vote one after another. @param {HTMLElement} status */
  #vote(status) {
    const voters = having(this.night, "in").filter(([number]) => isHere(this.table, number));
    const [member, voter] = voters.find(([, { vote }]) => !vote) ?? voters.at(-1) ?? [];
    const whose = voter && voters.length > 1 ? `${isolated(voter.name)}: vote` : "Vote";
    const vote = (/** @type {Game} */ game) =>
      this.api.post("night/vote", { game: game.id, member });
    return [
      h("h2", null, `${whose} for the next game`),
      status,
      this.#games(voter ? vote : null),
      this.isHost &&
        h(
          "div.row",
          null,
          this.#stage("picked", "Count the votes now"),
          this.#stage("open", "Choose it myself"),
        ),
    ];
  }

  /** @param {HTMLElement} status */
  #picked(status) {
    const { table, night, api } = this;
    const game = this.catalogue.games.find(({ id }) => id === table.game);
    const people = having(night, "in").length;
    const bots = table.seats.length - people;
    const onclick = asking(() => api.post("night/deal").catch(unless(409)));
    const isEarly = having(night, "asked").length > 0;
    return [
      h("h2", null, `Next: ${table.title}`),
      game && h("p", { "data-key": "pitch" }, game.pitch),
      status,
      bots < 0 &&
        h(
          "p.warning",
          { "data-key": "crowd" },
          `It seats ${table.seats.length}, so ${-bots} must sit out.`,
        ),
      this.isHost && [
        h(
          "button.primary",
          { "data-key": "deal", onclick, disabled: bots < 0 || !people },
          isEarly ? "Deal without them" : "Deal",
          bots > 0 && `, with ${plural(bots, "bot")}`,
        ),
        h(
          "div.row",
          null,
          this.#stage("open", "Choose another game"),
          game &&
            h(
              "button",
              { "data-key": "rules", onclick: () => this.#adjust(game) },
              "Bots and house rules",
            ),
        ),
      ],
    ];
  }

  /** @param {Game} game */
  #adjust(game) {
    const { table, night, api, catalogue } = this;
    /** @param {object} changes */
    const change = (changes) =>
      api.post("night/pick", changes).catch((error) => toast(reasonOf(error)));
    // Seats are not known until the deal, so an option that names one is left to its namesake.
    const options = game.options.filter(({ kind }) => kind !== "seat");
    const now = Object.fromEntries(options.map(({ name }) => [name, table.options[name]]));
    const rules = new HouseRules(
      { ...game, options, quick: now },
      table.seats.map(({ bot }) => bot ?? "human"),
      true,
    );
    rules.change({});
    /** @type {Pair[]} */
    const counts = game.players
      .filter((count) => count >= having(night, "in").length)
      .map((count) => [`${count}`, `${count}`]);
    const bots = botsFor(catalogue, game, table.seats.length);
    /** @type {Pair[]} */
    const levels = bots.map(({ name, level }) => [name, level]);
    const onsubmit = asking(async () => {
      await api.post("night/pick", { options: rules.chosen() });
      dialog.close();
    });
    const setLength = (/** @type {string} */ to) =>
      change({ quick: to === "quick" }).then(() => dialog.close());
    const dialog = openDialog(
      game.title,
      setting(
        "Players",
        "Bots make up the number.",
        dropdown(counts, `${table.seats.length}`, (to) => change({ players: Number(to) })),
      ),
      setting(
        "Bots",
        "",
        dropdown(levels, usualAmong(bots, night.bot), (bot) => change({ bot })),
      ),
      setting(
        "Length",
        "For the rest of the night. It resets the house rules.",
        dropdown(LENGTHS, night.quick ? "quick" : "full", setLength),
      ),
      h("form.column", { onsubmit }, rules.view(), h("button.primary", null, "Save")),
    );
  }
}
