/** The screen before a deal: for a table that is filling up, a rematch, and a night between games. */

/** @import { Child } from "../../../lib/dom.js" */
/** @import { Night, Table } from "../../../lib/types.js" */
/** @import { Visit } from "../state/types.js" */
import { nameTab } from "../../../lib/device/alerts.js";
import { h, icon, kept, mount } from "../../../lib/dom.js";
import { checkbox, setting } from "../../../lib/forms.js";
import { t, tn } from "../../../lib/language/translate.js";
import { titleOf } from "../../../lib/titles.js";
import { asking, unless } from "../../../net/api.js";
import { canInvite, isShared } from "../../../net/transport.js";
import { masthead } from "../../common/masthead.js";
import { rulesPage } from "../../common/rules.js";
import { lessonLink, offerWhileWaiting, taughtGame } from "../../lesson/offers.js";
import { usualFor } from "../../setup/bots.js";
import { optionLabel } from "../../setup/labels.js";
import { invitation } from "../invitation/invitation.js";
import { screenChoices } from "../invitation/big_screen.js";
import { callBox } from "../joining/call.js";
import { claimQuestions } from "../joining/claim.js";
import { joinForm } from "../joining/join.js";
import { chatForm, chatLines } from "../people/chat.js";
import { deputyNote, handOverButton, hostSettings } from "../people/host.js";
import { gameOf, rulesInForce } from "../people/house_rules.js";
import { peopleAndDeeds } from "../people/list.js";
import { waitingButtons } from "../people/reminders.js";
import { partners } from "../people/seats.js";
import { pastGames, podium, runningTable } from "../people/standings.js";
import { hasSeating, may } from "../state/people.js";
import { nextGame, stageButton } from "./next_game.js";

/** @param {Table} table */
export function headingOf(table) {
  return !table.night ? titleOf(table) : table.night.stage === "rematch" ? t("Rematch") : t("Game night");
}

/** @param {Visit} visit */
export function connectionNote({ api }) {
  return h("p.warning", { role: "status" }, api.isDown && t("Connection lost. Trying again…"));
}

export class WaitingScreen {
  /** The options that go off when bots join, unless the host keeps them. @type {Record<string, boolean>} */
  #keptOn = {};
  /** The rules' page, and the game and options that it was fetched for. */
  #rules = { page: h("div"), of: "" };
  #wasOver = false;
  #closing = new AbortController();
  #visit;
  #invitation;
  #nextGame;

  /** @param {HTMLElement} app @param {Visit} visit */
  constructor(app, visit) {
    this.#visit = visit;
    this.#invitation = canInvite ? invitation(visit, this.#closing.signal) : null;
    this.#nextGame = nextGame(visit);
    mount(app, () => [masthead(), this.#page()], () => visit.chat.markRead());
    scrollTo(0, 0);
  }

  /** @param {Table} table */
  show(table) {
    const of = JSON.stringify([table.game, table.seats.length, table.options]);
    if (hasSeating(table) && of !== this.#rules.of) this.#rules = { page: rulesPage(this.#visit.api.rulesPath), of };
    const isOver = table.night?.stage === "podium";
    if (isOver && !this.#wasOver) scrollTo(0, 0);
    this.#wasOver = isOver;
    nameTab(() => headingOf(table));
  }

  close() {
    this.#closing.abort();
  }

  #page() {
    const visit = this.#visit;
    const { table, api } = visit;
    const { night, member } = table;
    const isOver = night?.stage === "podium";
    const isGathering = table.id === table.party.id && (night ? may(table, "lead") : member !== null);
    const invite = this.#invitation && fold("invite", t("Invite your friends"), isGathering, this.#invitation());
    const people = night ? box("people", h("h2", null, t("Who is here")), peopleAndDeeds(visit)) : this.#seats();
    const game = night ? !isOver && this.#next(night) : this.#only();
    return h(
      "main.page.narrow.waiting",
      null,
      h("h1", null, headingOf(table)),
      connectionNote(visit),
      h("div.banner", null, claimQuestions(visit), callBox(visit)),
      deputyNote(table),
      waitingButtons(visit),
      visit.isRemoved && h("p.party-note", null, t("The host has removed you. If they undo it, you are back with your points.")),
      !api.token && joinForm(visit, night ? t("Join the night") : t("Take a seat")),
      night && night.games > 0 &&
        box(
          "points",
          isOver && podium(night),
          runningTable(night),
          h("details", null, h("summary", null, t("Game by game")), h("div.column", null, pastGames(night))),
        ),
      isGathering ? [invite, people, game] : night ? [game, people, invite] : [people, game, invite],
      isShared() && [
        (member !== null || visit.chat.lines.length > 0) &&
          h("section.box.column.talk", null, h("h2", null, t("Chat")), chatLines(visit), member !== null && chatForm(visit)),
        fold("screen", t("A big screen"), false, screenChoices(api)),
      ],
      night && may(table, "lead") && [
        fold("settings", t("The host's settings"), false, [hostSettings(visit), handOverButton(visit)]),
        night.games > 0 && (isOver ? stageButton(visit, "open", t("Play on")) : stageButton(visit, "podium", t("End the night"))),
      ],
    );
  }

  /** A night's next game. @param {Night} night */
  #next(night) {
    const { table, catalogue } = this.#visit;
    const lesson = { href: `${lessonLink(table.game)}&until=deal` };
    const learn = taughtGame(table, catalogue) && h("a.button", lesson, icon("learn"), t("Learn while you wait"));
    return box("next", this.#nextGame(night), hasSeating(table) && this.#reading(learn));
  }

  /** The game of a table that was made for it. */
  #only() {
    const { table, catalogue } = this.#visit;
    const seat = table.device[0]?.seat ?? null;
    return [offerWhileWaiting({ ...table, seat }, catalogue), box("game", hostSettings(this.#visit), this.#reading())];
  }

  /** @param {Child} [more] */
  #reading(more) {
    const rules = h("details", null, h("summary", null, t("How to play")), kept(this.#rules.page));
    return h("div", null, rulesInForce(this.#visit), rules, more);
  }

  /** The people of a table that is dealt when it is full. */
  #seats() {
    const { table } = this.#visit;
    const open = table.seats.filter(({ name }) => name === null).length;
    return box(
      "people",
      h("h2", { "aria-live": "polite" }, tn("Waiting for {n} more player", "Waiting for {n} more players", open)),
      partners(table),
      peopleAndDeeds(this.#visit),
      may(table, "lead")
        ? this.#start(open)
        : h("p.muted", null, t("The cards are dealt when everyone is here, or when the host starts.")),
    );
  }

  /** @param {number} bots */
  #start(bots) {
    const { table, api } = this.#visit;
    const game = gameOf(this.#visit);
    const meant = (game?.options ?? []).filter((it) => it.among_people && table.options[it.name]);
    const options = Object.fromEntries(meant.map(({ name }) => [name, this.#keptOn[name] ?? true]));
    const ticks = meant.map(({ name, label }) =>
      setting(
        t("Keep {rule} on", { rule: optionLabel({ name, label }) }),
        t("It is meant for a table of people, and works with bots too."),
        checkbox(options[name], (on) => (this.#keptOn[name] = on)),
      ),
    );
    const bot = usualFor(game, table.seats.length);
    const onclick = asking(() => api.post("start", { bot, options }).catch(unless("already_dealt")));
    return [ticks, h("button", { onclick }, tn("Start now with {n} bot", "Start now with {n} bots", bots))];
  }
}

/** @param {string} key @param {Child[]} content */
function box(key, ...content) {
  return h("section.box.column", { "data-key": key }, content);
}

/** @param {string} key @param {string} title @param {boolean} open @param {Child} content */
function fold(key, title, open, content) {
  return h("details.box.fold", { "data-key": key, open }, h("summary", null, title), h("div.column", null, content));
}
