/** A visit to a table's link: the wait, the game, and on to a night's next table. */

/** @import { Catalogue, ChatLine, Table } from "../../lib/types.js" */
import { reasonOf, TableApi } from "../../net/api.js";
import { Link } from "../../net/link.js";
import { keepScreenOn } from "../../lib/device/wake_lock.js";
import { Sharing } from "./device/sharing.js";
import { toast } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { FirstSights } from "../lesson/notes.js";
import { offerAtTable } from "../lesson/offers.js";
import { masthead } from "../common/masthead.js";
import { Lounge } from "./waiting/lounge.js";
import { showProblem } from "../common/problem.js";
import { Billboard } from "./big_screen/billboard.js";
import { BIG_SCREEN } from "./big_screen/offer.js";
import { televise } from "./big_screen/television.js";
import { finishJoining } from "./joining/join.js";
import { WaitingRoom } from "./waiting/waiting.js";
import { forgetSeat, keepSeat, playHereAs, tokenFor } from "../../net/seats.js";
import { dailyPart } from "../daily/part.js";
import { passportPart } from "../passport/part.js";
import { LiveGame } from "../table/game.js";

/**
 * What fills the page.
 * @typedef {object} Screen
 * @property {(table: Table) => void} show
 * @property {(lines: ChatLine[], isNews: boolean) => void} [hear]
 * @property {() => void} drawConnection
 * @property {() => void} close
 */

export class Visit {
  /** Whether a refusal of the token is expected. */
  isLeaving = false;
  /** @type {Screen | undefined} */
  #screen;
  /** What the screen was built for. */
  #purpose = "";
  /** The latest is in use. Any before it stay until it speaks, or the seat would seem to leave. */
  #links = /** @type {Link[]} */ ([]);
  /** @type {ChatLine[]} */
  #said = [];
  #sharing = new Sharing(this);
  #isFollowing = false;
  /** The table after this one, and one that has turned out to be deleted. */
  #next = "";
  #deleted = "";
  #notice = h("p.muted", { role: "status" }, "Finding the table…");

  /** @param {HTMLElement} app @param {TableApi} api @param {Catalogue} catalogue @param {boolean} isBigScreen */
  constructor(app, api, catalogue, isBigScreen) {
    this.app = app;
    this.catalogue = catalogue;
    this.isBigScreen = isBigScreen;
    this.api = api;
    document.documentElement.classList.toggle("big-screen", isBigScreen);
    app.replaceChildren(masthead(), h("main.page.narrow", null, this.#notice));
    this.connect(isBigScreen ? new TableApi(api.id, null) : api);
    if (!api.token && !isBigScreen) finishJoining(api, (token) => this.sitAs(token));
  }

  /** @param {string | null} token @param {string} [id] another table's */
  sitAs(token, id = this.api.id) {
    playHereAs(id, token, this.isBigScreen ? BIG_SCREEN : "");
    this.#sharing.reset();
    this.connect(new TableApi(id, token));
  }

  /** Go to the latest of the tables that have followed this one. */
  async follow() {
    const { api } = this;
    if (this.#isFollowing) return;
    this.#isFollowing = true;
    try {
      /** @type {{ids: string[]}} */
      const { ids } = await api.get("later");
      const token = api.deviceToken ?? ids.map(tokenFor).findLast(Boolean) ?? null;
      if (ids.length) this.sitAs(this.isBigScreen ? null : token, ids.at(-1));
      else {
        this.#deleted = this.#next;
        this.sitAs(api.deviceToken);
      }
    } catch (error) {
      toast(reasonOf(error));
    }
    this.#isFollowing = false;
  }

  /** Take everything off the page at once. @param {HTMLElement} meanwhile */
  clear(meanwhile) {
    this.#screen?.close();
    this.#screen = undefined;
    this.app.replaceChildren(meanwhile);
  }

  /** Look through another token, or at another table. @param {TableApi} api */
  connect(api) {
    [this.api, this.#purpose, this.#said] = [api, "", []];
    const link = new Link(api, {
      table: (table) => {
        if (api !== this.api) return;
        for (const old of this.#links.splice(0, this.#links.length - 1)) old.close();
        this.#show(table);
      },
      chat: (lines, isNews) => {
        if (api !== this.api) return;
        this.#said.push(...lines);
        this.#screen?.hear?.(lines, isNews);
      },
      online: () => {
        this.#notice.textContent = "The table can't be reached. Trying again…";
        this.#screen?.drawConnection();
      },
      refused: (status, reason) => api === this.api && this.#refused(status, reason),
    });
    this.#links.push(link);
  }

  /** @param {Table} table */
  #show(table) {
    const { id, deviceToken } = this.api;
    if (table.fresh && deviceToken) keepSeat({ id, token: deviceToken });
    this.#next = table.rematch ?? "";
    const hasMovedOn = this.#next && this.#next !== this.#deleted;
    if (hasMovedOn && (table.night?.link || this.isBigScreen)) return void this.follow();
    if (this.#sharing.turnsAway(table)) return;
    keepScreenOn(table.status !== "over" || this.isBigScreen);
    // The last to join may see the deal as a spectator, just before their token arrives.
    const purpose = `${table.seat} ${Boolean(table.view)}`;
    if (purpose !== this.#purpose || !this.#screen) {
      this.#screen?.close();
      [this.#screen, this.#purpose] = [this.#build(table), purpose];
      this.#screen.hear?.(this.#said, false);
    }
    this.#screen.show(table);
  }

  /** @param {Table} table @returns {Screen} */
  #build(table) {
    if (!table.view && this.isBigScreen) return new Billboard(this);
    if (!table.view) return table.night ? new Lounge(this, table) : new WaitingRoom(this, table);
    const game = new LiveGame(this.app, this.api, this.catalogue, table, table.view, this);
    if (this.isBigScreen) return televise(game);
    for (const part of [passportPart(), dailyPart()]) game.watchers.push(() => part.shown?.(game));
    new FirstSights(game);
    if (!this.#sharing.attend(game)) offerAtTable(game);
    return game;
  }

  /** @param {number} status @param {string} reason */
  #refused(status, reason) {
    const { id, deviceToken } = this.api;
    if (status !== 401) return showProblem(this.app, reason);
    forgetSeat(id, deviceToken);
    if (this.isLeaving) return;
    toast("You no longer have that seat at this table.");
    this.sitAs(tokenFor(id));
  }
}
