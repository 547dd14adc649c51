/** The big screen between games: the way in, who is here, the vote, the points and the podium. */

/** @import { Visit } from "../visit.js" */
/** @import { ChatLine, Night, Table } from "../../../lib/types.js" */
import { avatar } from "../../../board/seat.js";
import { mild } from "../../../lib/titles.js";
import { h, patch } from "../../../lib/dom.js";
import { logo } from "../../common/masthead.js";
import { awaited, backers } from "../night/chooser.js";
import { companyList } from "../night/company.js";
import { podium, runningTable } from "../night/standings.js";
import { fullScreenButton, wayIn } from "./television.js";

const LINES_SHOWN = 3;

export class Billboard {
  #title = h("h1.grow");
  #connection = h("p.warning", { role: "status" });
  #news = h("section.column");
  #people = h("section.column");
  #code = h("b.table-code", { translate: "no" });
  #talk = h("div.overheard", { role: "log" });
  /** @type {ChatLine[]} */
  #said = [];

  /** @param {Visit} visit */
  constructor(visit) {
    this.visit = visit;
    const head = h("header.row", null, logo(), this.#title, this.#connection, fullScreenButton());
    const entry = h("section.column", null, wayIn(visit.api), this.#code, this.#talk);
    visit.app.replaceChildren(h("main.billboard", null, head, this.#news, this.#people, entry));
  }

  /** @param {Table} table */
  show(table) {
    const { night } = table;
    const title = night ? "Game night" : table.title;
    document.title = `${mild(title)} · Dozen`;
    patch(this.#title, title);
    patch(this.#code, table.code);
    if (!night) return this.#showSeats(table);
    const people = [h("h2", null, "Who is here"), companyList(night)];
    if (night.stage === "podium") patch(this.#news, podium(night));
    else patch(this.#news, this.#next(table, night), night.games > 0 && people);
    patch(this.#people, runningTable(night) || people);
  }

  /** @param {ChatLine[]} lines */
  hear(lines) {
    this.#said = [...this.#said, ...lines].slice(-LINES_SHOWN);
    const line = (/** @type {ChatLine} */ { n, name, text }) =>
      h("p", { "data-key": n }, h("b", null, h("bdi", null, name), " "), h("bdi", null, text));
    patch(this.#talk, this.#said.map(line));
  }

  drawConnection() {
    patch(this.#connection, this.visit.api.isDown && "Connection lost. Trying again…");
  }

  close() {}

  /** @param {Table} table @param {Night} night */
  #next(table, night) {
    const { games } = this.visit.catalogue;
    const isPicked = ["picked", "rematch"].includes(night.stage);
    const heading = isPicked
      ? `Next: ${table.title}`
      : night.stage === "vote"
        ? "Vote on your phones"
        : "What shall we play?";
    const votes = games
      .map((game) => ({ title: game.title, names: backers(night, game) }))
      .filter(({ names }) => names.length && night.stage === "vote")
      .sort((a, b) => b.names.length - a.names.length)
      .map(({ title, names }) => h("li", null, h("b", null, title), `: ${names.join(", ")}`));
    return [
      h("h2.headline", null, heading),
      isPicked && h("p", null, games.find(({ id }) => id === table.game)?.pitch),
      votes.length > 0 && h("ul.plain", null, votes),
      h("p.muted", { role: "status", "data-key": "awaited" }, awaited(table, night)),
    ];
  }

  /** @param {Table} table */
  #showSeats({ seats }) {
    const rows = seats.map(({ name, bot }, seat) =>
      h(
        "li",
        null,
        name ? avatar(name, seat, Boolean(bot)) : h("span.avatar.open"),
        h("bdi", null, name ?? "Open seat"),
      ),
    );
    patch(
      this.#news,
      h("h2.headline", null, "Take a seat"),
      h("p.muted", null, "The cards are dealt when everyone is here."),
    );
    patch(this.#people, h("ul.plain.sitters", null, rows));
  }
}
