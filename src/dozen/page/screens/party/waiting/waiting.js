/** The room where a table fills up. */

/** @import { Visit } from "../visit.js" */
/** @import { Sitter, Table } from "../../../lib/types.js" */
import { asking, unless } from "../../../net/api.js";
import { avatar } from "../../../board/seat.js";
import { mild } from "../../../lib/titles.js";
import { guestButton } from "../device/guests.js";
import { h, patch } from "../../../lib/dom.js";
import { checkbox, setting } from "../../../lib/forms.js";
import { offerWhileWaiting } from "../../lesson/offers.js";
import { levelOf, usualFor } from "../../setup/bots.js";
import { optionLabel } from "../../setup/labels.js";
import { masthead } from "../../common/masthead.js";
import { rulesPage } from "../../common/rules.js";
import { screenOffer } from "../big_screen/offer.js";
import { forgetSeat } from "../../../net/seats.js";
import { changeSettings } from "../../../lib/settings.js";
import { invitation } from "../invitation/invitation.js";
import { hostSettings, houseRules } from "../menu.js";
import { pages } from "../../../net/transport.js";
import { plural } from "../../../lib/words.js";
import { spokenCode } from "../invitation/code.js";
import { door } from "../joining/join.js";
import { askForName } from "../joining/name.js";

export class WaitingRoom {
  #connection = h("p.warning", { role: "status" });
  #door = h("div.column");
  #people = h("section.box.column");
  #settings = h("div.column");
  #houseRules = h("div");
  /** The options that go off when bots join, unless the host keeps them. @type {Record<string, boolean>} */
  #kept = {};
  /** What each part was last built for. @type {Map<HTMLElement, string>} */
  #built = new Map();

  /** @param {Visit} visit @param {Table} table */
  constructor(visit, table) {
    const { app, api, catalogue } = visit;
    this.visit = visit;
    this.api = api;
    this.catalogue = catalogue;
    const rules = h(
      "details",
      null,
      h("summary", null, "How to play"),
      rulesPage(`${api.path}/rules`),
    );
    const details = h(
      "section.box.column",
      null,
      this.#settings,
      h("div", null, this.#houseRules, rules),
    );
    document.title = `${mild(table.title)} · Dozen`;
    const parts = [
      this.#connection,
      this.#door,
      this.#people,
      offerWhileWaiting(table, catalogue),
      details,
      screenOffer(api),
    ].flat();
    app.replaceChildren(masthead(), h("main.page.narrow", null, h("h1", null, table.title), parts));
  }

  /** @param {Table} table */
  show(table) {
    const { api, catalogue } = this;
    const isHost = table.host === table.seat;
    const open = table.seats.filter((sitter) => sitter.name === null).length;
    this.#build(this.#door, `${open > 0}`, () => this.#doorFor(table, open > 0));
    this.#build(this.#settings, `${isHost}`, () =>
      isHost ? hostSettings(api, table, catalogue) : [],
    );
    this.#build(this.#houseRules, JSON.stringify(table.options), () => [
      houseRules(table, catalogue),
    ]);
    patch(
      this.#people,
      h("h2", { "aria-live": "polite" }, `Waiting for ${plural(open, "more player")}`),
      h(
        "ul.plain.sitters",
        null,
        table.seats.map((sitter, seat) => this.#sitter(table, sitter, seat)),
      ),
      table.seat !== null && guestButton(this.visit, table),
      isHost
        ? this.#start(table, open)
        : h("p.muted", null, "The cards are dealt when everyone is here, or when the host starts."),
    );
  }

  drawConnection() {
    patch(this.#connection, this.api.isDown && "Connection lost. Trying again…");
  }

  close() {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  }

  /**
   * Fill a part only when what it is for has changed, so that what was typed or opened in it stays.
   * @param {HTMLElement} part
   * @param {string} purpose
   * @param {() => HTMLElement[]} content
   */
  #build(part, purpose, content) {
    if (this.#built.get(part) === purpose) return;
    this.#built.set(part, purpose);
    part.replaceChildren(...content());
    part.hidden = !part.children.length;
  }

  /** @param {Table} table @param {boolean} hasOpenSeat */
  #doorFor(table, hasOpenSeat) {
    const { api } = this;
    if (!hasOpenSeat) return [];
    if (table.seat === null) return [door(this.visit)];
    const heading = h("h2", null, "Invite your friends");
    return [h("section.box.column", null, heading, invitation(api), spokenCode(table))];
  }

  /** @param {Table} table @param {number} bots */
  #start(table, bots) {
    const game = this.catalogue.games.find((each) => each.id === table.game);
    const names = (game?.options ?? [])
      .filter((option) => option.among_people && table.options[option.name])
      .map((option) => option.name);
    const ticks = names.map((name) =>
      setting(
        `Keep ${optionLabel(name)} on`,
        "It is meant for a table of people, and works with bots too.",
        checkbox(this.#kept[name] ?? true, (on) => (this.#kept[name] = on)),
      ),
    );
    const onclick = asking(() => {
      const options = Object.fromEntries(names.map((name) => [name, this.#kept[name] ?? true]));
      const bot = usualFor(game, table.seats.length);
      return this.api.post("start", { bot, options }).catch(unless(409));
    });
    return [...ticks, h("button", { onclick }, `Start now with ${plural(bots, "bot")}`)];
  }

  /** @param {Table} table @param {Sitter} sitter @param {number} seat */
  #sitter(table, { name, bot, online }, seat) {
    if (name === null) return h("li.muted", null, h("span.avatar.open"), "Open seat");
    const level = levelOf(this.catalogue, bot);
    const roles = [
      seat === table.seat
        ? "You"
        : table.device.some((each) => each.seat === seat) && "On this device",
      seat === table.host && "Host",
      level,
      !bot && !online && "Away",
    ];
    const said = h("div.small.muted", null, roles.filter(Boolean).join(" · "));
    const who = h("div.grow", null, h("b", null, h("bdi", null, name)), said);
    const buttons = bot ? [] : this.#buttons(table, name, seat);
    return h("li", null, avatar(name, seat, Boolean(bot)), who, buttons);
  }

  /** @param {Table} table @param {string} name @param {number} seat */
  #buttons(table, name, seat) {
    const guest = table.device.find((each) => each.seat === seat)?.guest;
    const leave = () =>
      guest ? this.api.as(guest).post("leave").catch(unless(401)) : this.#leave();
    if (guest !== undefined)
      return [
        h("button.quiet", { onclick: () => this.#rename(name, guest) }, "Rename"),
        h("button.quiet", { onclick: asking(leave) }, "Leave"),
      ];
    if (table.host !== table.seat) return [];
    const onclick = asking(() => this.api.post("remove", { seat, name }));
    return [h("button.quiet", { onclick, "aria-label": `Remove ${name}` }, "Remove")];
  }

  /** @param {string} value @param {number} guest */
  #rename(value, guest) {
    const wording = {
      title: "Rename",
      label: "Your name",
      action: "Save",
      longest: this.catalogue.limits.name,
      value,
    };
    askForName(wording, async (name) => {
      await this.api.as(guest).post("rename", { name });
      if (!guest) changeSettings({ name });
    });
  }

  async #leave() {
    const { id, token } = this.api;
    this.visit.isLeaving = true;
    try {
      await this.api.post("leave").catch(unless(401));
    } catch (error) {
      this.visit.isLeaving = false;
      throw error;
    }
    forgetSeat(id, token);
    location.assign(pages.home);
  }
}
