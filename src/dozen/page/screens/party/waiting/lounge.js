/** Between a night's games: the points, the next game, the people and their talk. */

/** @import { Visit } from "../visit.js" */
/** @import { ChatLine, Night, Table } from "../../../lib/types.js" */
import { asking } from "../../../net/api.js";
import { mild } from "../../../lib/titles.js";
import { h, icon, patch } from "../../../lib/dom.js";
import { lessonLink, taughtGame } from "../../lesson/offers.js";
import { masthead } from "../../common/masthead.js";
import { rulesPage } from "../../common/rules.js";
import { screenOffer } from "../big_screen/offer.js";
import { spokenCode } from "../invitation/code.js";
import { nightDoor } from "../joining/join.js";
import { sound } from "../../../lib/device/sounds.js";
import { ChatBox } from "../chat.js";
import { invitation } from "../invitation/invitation.js";
import { houseRules } from "../menu.js";
import { pages, standalone } from "../../../net/transport.js";
import { Chooser } from "../night/chooser.js";
import { company, having, isHere } from "../night/company.js";
import { pastGames, podium, runningTable } from "../night/standings.js";

export class Lounge {
  #title = h("h1");
  #connection = h("p.warning", { role: "status" });
  #question = h("section.box.column");
  #points = h("div.column");
  #past = h("div.column");
  #account = h(
    "section.box.column",
    null,
    this.#points,
    h("details", null, h("summary", null, "Game by game"), this.#past),
  );
  #next = h("div.column");
  #reading = h("div");
  #choice = h("section.box.column", null, this.#next, this.#reading);
  #people = h("section.box.column");
  #ending = h("div.row");
  /** What `#reading` was built for. */
  #read = "";

  /** @param {Visit} visit @param {Table} table */
  constructor(visit, table) {
    const { api, catalogue } = visit;
    this.visit = visit;
    this.chat = new ChatBox(api, catalogue, table);
    const { lines, sending, ways } = this.chat;
    const door = !api.token && nightDoor(visit, "Join the night", false);
    const isFirst = !table.night?.games && isHere(table, table.night?.host ?? 0);
    const invite =
      !standalone &&
      h(
        "details.box.invite",
        { open: isFirst },
        h("summary", null, "Invite your friends"),
        invitation(api),
        spokenCode(table),
      );
    const talk =
      !standalone &&
      h("section.box.column.talk", null, h("h2", null, "Chat"), lines, sending, api.token && ways);
    const middle = isFirst
      ? [invite, this.#people, this.#choice]
      : [this.#choice, this.#people, invite];
    const top = [this.#title, this.#connection, door, this.#question, this.#account];
    visit.app.replaceChildren(
      masthead(),
      h("main.page.narrow.lounge", null, top, middle, talk, screenOffer(api), this.#ending),
    );
    scrollTo(0, 0);
  }

  /** @param {Table} table */
  show(table) {
    const night = /** @type {Night} */ (table.night);
    const isOver = night.stage === "podium";
    const title = night.stage === "rematch" ? "Rematch" : "Game night";
    if (isOver && !this.#choice.hidden) scrollTo(0, 0);
    document.title = `${mild(title)} · Dozen`;
    patch(this.#title, title);
    this.#drawQuestion(table, night);
    this.#account.hidden = !night.games;
    patch(this.#points, isOver && podium(night), runningTable(night));
    patch(this.#past, pastGames(night));
    this.#choice.hidden = isOver;
    if (!isOver) patch(this.#next, ...new Chooser(this.visit, table, night).content());
    this.#drawReading(table, night);
    patch(this.#people, h("h2", null, "Who is here"), company(this.visit, table, night));
    const onclick = asking(() =>
      this.visit.api.post("night/stage", { stage: isOver ? "open" : "podium" }),
    );
    const mayEnd = night.games > 0 && isHere(table, night.host);
    patch(
      this.#ending,
      mayEnd && h("button.grow", { onclick }, isOver ? "Play on" : "End the night"),
    );
  }

  /** @param {ChatLine[]} lines @param {boolean} isNews */
  hear(lines, isNews) {
    if (this.chat.add(lines).length && isNews) sound("chat");
    this.chat.markRead();
  }

  drawConnection() {
    patch(this.#connection, this.visit.api.isDown && "Connection lost. Trying again…");
  }

  close() {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  }

  /** @param {Table} table @param {Night} night */
  #drawQuestion(table, night) {
    const answer = (/** @type {string} */ status) =>
      this.visit.api.post("night/status", { status });
    const decline = asking(() => answer("left").then(() => location.assign(pages.home)));
    this.#question.hidden = !having(night, "asked").some(([number]) => isHere(table, number));
    patch(
      this.#question,
      h("h2", null, "You are asked to another game"),
      h("button.primary", { onclick: asking(() => answer("in")) }, "Join the next game"),
      h("button", { onclick: decline }, "No, thanks"),
    );
  }

  /** Built only when the game changes, so that what is open stays open. @param {Table} table @param {Night} night */
  #drawReading(table, night) {
    const { api, catalogue } = this.visit;
    const read = `${table.game} ${table.seats.length} ${JSON.stringify(table.options)}`;
    this.#reading.hidden = !["picked", "rematch"].includes(night.stage);
    if (this.#reading.hidden || read === this.#read) return;
    this.#read = read;
    const lesson = { href: `${lessonLink(table.game)}&until=deal` };
    this.#reading.replaceChildren(
      houseRules(table, catalogue),
      h("details", null, h("summary", null, "How to play"), rulesPage(api.rulesPath)),
      taughtGame(table, catalogue)
        ? h("a.button", lesson, icon("learn"), "Learn while you wait")
        : "",
    );
  }
}
