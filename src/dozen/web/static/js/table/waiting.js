/** The room where a table fills up. */

/** @import { TableApi } from "../api.js" */
/** @import { Catalogue, Sitter, Table } from "../types.js" */
import { asking } from "../api.js";
import { avatar } from "../board/seat.js";
import { h, patch } from "../dom.js";
import { nameField } from "../forms.js";
import { masthead } from "../masthead.js";
import { rulesPage } from "../rules.js";
import { settings } from "../settings.js";
import { plural } from "../words.js";
import { invitation } from "./invitation.js";
import { hostSettings, houseRules } from "./menu.js";

export class WaitingRoom {
  #people = h("section.box.column");

  /**
   * @param {HTMLElement} app
   * @param {TableApi} api
   * @param {Catalogue} catalogue
   * @param {Table} table
   * @param {(token: string) => void} joined
   */
  constructor(app, api, catalogue, table, joined) {
    this.api = api;
    this.catalogue = catalogue;
    const onsubmit = asking(async () =>
      joined((await api.post("join", { name: settings.name })).token),
    );
    const door =
      table.seat === null
        ? h(
            "form.box.column",
            { onsubmit },
            nameField(catalogue.limits.name, true),
            h("button.primary", null, "Take a seat"),
          )
        : h("section.box.column", null, h("h2", null, "Invite your friends"), invitation(api));
    const details = h(
      "section.box.column",
      null,
      table.host === table.seat && hostSettings(api, table, catalogue),
      h(
        "div",
        null,
        houseRules(table, catalogue),
        h("details", null, h("summary", null, "How to play"), rulesPage(`${api.path}/rules`)),
      ),
    );
    document.title = `${table.title} · Dozen`;
    app.replaceChildren(
      masthead(),
      h("main.page.narrow", null, h("h1", null, table.title), door, this.#people, details),
    );
  }

  /** @param {Table} table */
  draw(table) {
    const open = table.seats.filter((sitter) => sitter.name === null).length;
    const onclick = asking(() => this.api.post("start", { bot: settings.level }));
    patch(
      this.#people,
      h("h2", { "aria-live": "polite" }, `Waiting for ${plural(open, "more player")}`),
      h(
        "ul.plain.sitters",
        null,
        table.seats.map((sitter, seat) => this.#sitter(table, sitter, seat)),
      ),
      table.host === table.seat
        ? h("button", { onclick }, `Start now with ${plural(open, "bot")}`)
        : h(
            "p.muted",
            null,
            "The cards are dealt when every seat is taken, or when the host starts.",
          ),
    );
  }

  /** @param {Table} table @param {Sitter} sitter @param {number} seat */
  #sitter(table, { name, bot, online }, seat) {
    if (name === null) return h("li.muted", null, h("span.avatar.open"), "Open seat");
    const level = this.catalogue.bots.find((each) => each.name === bot)?.level;
    const roles = [
      seat === table.seat && "You",
      seat === table.host && "Host",
      level,
      !bot && !online && "Away",
    ];
    const said = h("span.small.muted", null, roles.filter(Boolean).join(" · "));
    return h("li", null, avatar(name, seat, Boolean(bot)), h("b.grow", null, name), said);
  }
}
