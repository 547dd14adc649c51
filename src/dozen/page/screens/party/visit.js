/** A visit to a party's link: it keeps up with a table, and chooses the screen for it. */

/** @import { Catalogue, ChatLine, Table } from "../../lib/types.js" */
/** @import { Refusal } from "../../net/api.js" */
/** @import { Sight } from "./state/types.js" */
import { sound } from "../../lib/device/sounds.js";
import { keepScreenOn } from "../../lib/device/wake_lock.js";
import { toast } from "../../lib/dialog.js";
import { h, mount, redraw } from "../../lib/dom.js";
import { sentences } from "../../lib/language/formats.js";
import { t } from "../../lib/language/translate.js";
import * as stored from "../../lib/storage/stored.js";
import { reasonOf, TableApi } from "../../net/api.js";
import { shareAmong } from "../../net/languages.js";
import { Link } from "../../net/link.js";
import { forgetSeat, keepSeat, playHereAs, tokenFor } from "../../net/seats.js";
import { masthead } from "../common/masthead.js";
import { showProblem } from "../common/problem.js";
import { dailyPart } from "../daily/part.js";
import { firstSights } from "../lesson/notes.js";
import { lessonOffer } from "../lesson/offers.js";
import { passportPart } from "../passport/part.js";
import { onlyMove } from "../table/only_move.js";
import { rivalry } from "../table/rivalry.js";
import { TableScreen } from "../table/screen.js";
import { showBillboard } from "./big_screen/billboard.js";
import { television, wayIn } from "./big_screen/television.js";
import { BIG_SCREEN, showMostlyHand } from "./invitation/big_screen.js";
import { finishJoining } from "./joining/join.js";
import { keepUpReminders } from "./people/reminders.js";
import { chatPage } from "./playing/chat.js";
import { menu } from "./playing/menu.js";
import { onToNextGame } from "./playing/result.js";
import { seatActions } from "./playing/seat_actions.js";
import { SharedDevice } from "./playing/shared_device.js";
import { Conversation } from "./state/conversation.js";
import { namesOnDevice, onDevice } from "./state/people.js";
import { movesOn, tablesOf } from "./state/route.js";
import { COVERED, sharers, sightFor, sightOf } from "./state/sight.js";
import { WaitingScreen } from "./waiting/waiting.js";

const LONGEST_BUBBLE = 60;

export class Visit {
  /** Set before any screen is drawn. */
  table = /** @type {Table} */ (/** @type {unknown} */ (undefined));
  chat = new Conversation((refusal) => {
    if (refusal) toast(sentences(t("Not sent."), reasonOf(refusal)));
    redraw();
  });
  /** @type {{show: (table: Table) => void, close?: () => void} | undefined} */
  #screen;
  /** What the screen was built for. */
  #purpose = "";
  /** The latest is in use. Any before it stay until it speaks, or the seat would seem to leave. */
  #links = /** @type {Link[]} */ ([]);
  /** The tokens that were refused, which are not tried again. @type {Set<string | null>} */
  #refused = new Set();
  /** One that the host removed, which works again if they undo that. @type {string | null} */
  #removed = null;
  /** How many stood removed when this device last watched. When they are fewer, it tries again. */
  #removals = 0;
  /** The big screen's QR code. Only a big screen has one. */
  #wayIn;
  #app;

  /** @param {HTMLElement} app @param {TableApi} api @param {Catalogue} catalogue @param {URLSearchParams} fragment */
  constructor(app, api, catalogue, fragment) {
    const isBigScreen = location.hash === BIG_SCREEN;
    this.#app = app;
    this.catalogue = catalogue;
    this.api = isBigScreen ? new TableApi(api.id, null) : api;
    this.#wayIn = isBigScreen ? wayIn(this) : null;
    document.documentElement.classList.toggle("big-screen", isBigScreen);
    showMostlyHand(fragment.has("hand") || stored.mostlyHand.get());
    const words = () => (this.api.isDown ? t("The table can't be reached. Trying again…") : t("Finding the table…"));
    mount(app, () => [masthead(), h("main.page.narrow", null, h("p.muted", { role: "status" }, words()))]);
    this.#connect(this.api);
    if (!isBigScreen) finishJoining(this);
    // The static site goes to another address without a new page.
    addEventListener("arrive", () => this.#end(), { once: true });
  }

  get isRemoved() {
    return this.#removed !== null && !this.api.token;
  }

  /** @param {string} token */
  sitAs(token) {
    const { id } = this.api;
    for (const each of this.table ? tablesOf(this.table) : [id]) forgetSeat(each, this.#removed);
    this.#removed = null;
    keepSeat({ id, token });
    this.#connect(new TableApi(id, token));
  }

  /** @param {Sight} sight */
  look(sight) {
    const { id, token, deviceToken } = this.api;
    if (sight === sightOf(token)) return;
    if (sight === COVERED && this.#screen instanceof TableScreen) {
      this.#close();
      mount(this.#app, () => h("main.covering", null, h("p", { role: "status" }, t("The cards are covered."))));
    }
    this.#connect(sight === null ? new TableApi(id, deviceToken) : this.api.as(sight));
  }

  /** @param {string} [id] */
  follow(id = this.table.party.current.id) {
    if (id === this.api.id) return;
    const next = new TableApi(id, this.api.deviceToken);
    this.#connect(next.token && this.table?.device.length > 1 ? next.as(COVERED) : next);
  }

  /** @param {TableApi} api */
  #connect(api) {
    // A reload must not uncover a hand.
    const kept = sightOf(api.token) === null ? api : api.as(COVERED);
    playHereAs(api.id, kept.token, this.#wayIn ? BIG_SCREEN : "");
    this.api = api;
    const link = new Link(api, {
      table: (table) => {
        if (api !== this.api) return;
        for (const old of this.#links.splice(0, this.#links.length - 1)) old.close();
        this.#arrive(table);
        redraw();
      },
      chat: (lines, isNews) => api === this.api && this.#hear(lines, isNews),
      online() {},
      refused: (refusal) => api === this.api && this.#turnedAway(refusal),
    });
    this.#links.push(link);
  }

  /** Go where this table says that the device should be, or else draw it. @param {Table} table */
  #arrive(table) {
    const { id, token } = this.api;
    const known = !token && !this.#wayIn && this.#knownToken(table);
    if (known) return this.#connect(new TableApi(id, known));
    const hasWatched = stored.watched.get() === id;
    if (movesOn(table, { hasWatched, isBigScreen: Boolean(this.#wayIn) })) {
      if (table.status === "abandoned" && hasWatched) this.#say(t("The game was abandoned, with no result."));
      return this.follow(table.party.current.id);
    }
    const sight = sightFor(table, sightOf(token));
    if (sight !== sightOf(token)) return this.look(sight);
    // A watcher who has been confirmed as a player needs that seat's whole log.
    const isReseated = !table.fresh && this.table?.view && this.table.seat !== table.seat;
    if (isReseated) return this.#connect(new TableApi(id, token));
    this.#draw(table);
  }

  /** A token that this browser got at another of the party's tables, or has got back. @param {Table} table */
  #knownToken(table) {
    const before = this.#removals;
    this.#removals = table.party.members.filter(({ removed }) => removed).length;
    if (this.#removed && this.#removals < Math.max(1, before)) return this.#removed;
    return tablesOf(table).map(tokenFor).find((token) => token && !this.#refused.has(token));
  }

  /** @param {Table} table */
  #draw(table) {
    const { api } = this;
    const wasInChat = this.#screen instanceof TableScreen && this.#screen.isShowing("chat");
    const isJoining = this.table?.member === null && table.seat === null;
    const before = this.table;
    this.table = table;
    if (table.fresh && api.deviceToken) keepSeat({ id: api.id, token: api.deviceToken });
    this.chat.speakAt(table, (saying) => api.post("chat", saying));
    // Between games a shared device is its owner's. During one, the table says who holds it.
    const names = namesOnDevice(table);
    shareAmong(names, table.view ? undefined : names[0]);
    stored.watched.set(table.view ? table.id : "");
    keepScreenOn((table.status !== "over" && table.pace !== "whenever") || Boolean(this.#wayIn));
    // The last to join may see the deal as a spectator, just before their token arrives.
    const purpose = table.view ? `${table.id} ${api.token} ${table.seat}` : table.id;
    if (purpose !== this.#purpose || !this.#screen) {
      this.#close();
      [this.#screen, this.#purpose] = [this.#build(table), purpose];
      if (wasInChat && isJoining && this.#screen instanceof TableScreen) this.#screen.openPanel("chat");
    }
    this.#screen.show(table);
    keepUpReminders(this, before);
  }

  /** @param {Table} table */
  #build(table) {
    const [app, entrance] = [this.#app, this.#wayIn];
    if (!table.view) return entrance ? showBillboard(app, this, entrance) : new WaitingScreen(app, this);
    const daily = dailyPart();
    const parts = entrance
      ? [television(this, entrance)]
      : [
          ...(sharers(table).length > 1 ? [] : [lessonOffer()]),
          new SharedDevice(this),
          firstSights(),
          onlyMove(),
          passportPart(),
          daily,
          ...(daily.ownWaysOut ? [] : [onToNextGame(this)]),
          seatActions(this),
          chatPage(this),
          menu(this),
        ];
    return new TableScreen(app, this.api, this.catalogue, table, [rivalry(), ...parts]);
  }

  #end() {
    for (const link of this.#links.splice(0)) link.close();
    this.#close();
  }

  #close() {
    this.#screen?.close?.();
    this.#screen = undefined;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  }

  /** Say something that outlasts the screen's dialogs. @param {string} words */
  #say(words) {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    toast(words);
  }

  /** @param {ChatLine[]} lines @param {boolean} isNews false for what was said before connecting */
  #hear(lines, isNews) {
    const { chat, table } = this;
    const wasRead = !chat.hasUnread;
    chat.hear(lines, isNews);
    const others = lines.filter(({ member }) => !table || !onDevice(table, member));
    if (isNews && wasRead && !others.length) chat.markRead();
    for (const { seat, text } of isNews ? others : []) {
      const short = text.length > LONGEST_BUBBLE ? `${text.slice(0, LONGEST_BUBBLE)}…` : text;
      if (seat !== null && this.#screen instanceof TableScreen) this.#screen.say(seat, short);
      sound("chat");
    }
    redraw();
  }

  /** @param {Refusal} refusal */
  async #turnedAway({ status, code, message }) {
    const { api } = this;
    const { id, token, deviceToken } = api;
    if (status !== 401) {
      const { ids = [] } = code === "table_deleted" ? await api.get("later").catch(() => ({})) : {};
      if (!this.#links.length) return;
      if (ids.length) return this.follow(ids.at(-1));
      this.#end();
      return showProblem(this.#app, message);
    }
    // Whoever was uncovered has moved to another device.
    if (typeof sightOf(token) === "number") return this.look(COVERED);
    this.#refused.add(deviceToken);
    this.#removed = code === "removed" ? deviceToken : null;
    if (!this.#removed) forgetSeat(id, deviceToken);
    if (this.#removed) this.#say(t("The host has removed you."));
    else if (this.table?.party.your_claim != null) this.#say(t("That was not confirmed."));
    else this.#say(t("You no longer have that seat on this device."));
    this.#connect(new TableApi(id, null));
  }
}
