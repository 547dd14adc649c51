/** The table's menu: its settings, its people, its links and the ways to end it. */

/** @import { Now, Part } from "../../table/part.js" */
/** @import { Visit } from "../state/types.js" */
import { closeDialog, openDialog } from "../../../lib/dialog.js";
import { h, icon, iconButton } from "../../../lib/dom.js";
import { t, tc, tn } from "../../../lib/language/translate.js";
import { asking, unless } from "../../../net/api.js";
import { forgetSeat, takeSeat, tokenFor } from "../../../net/seats.js";
import { canInvite, goToTable, isShared, pages } from "../../../net/transport.js";
import { askFirst } from "../../common/ask.js";
import { openLanguages } from "../../common/languages.js";
import { openPreferences } from "../../common/preferences.js";
import { learnButton, taughtGame } from "../../lesson/offers.js";
import { screenChoices } from "../invitation/big_screen.js";
import { invitation, openOtherDevice } from "../invitation/invitation.js";
import { openClaims } from "../joining/claim.js";
import { deputyNote, handOverButton, hostSettings } from "../people/host.js";
import { rulesInForce } from "../people/house_rules.js";
import { peopleAndDeeds } from "../people/list.js";
import { pushButton } from "../people/reminders.js";
import { runningTable } from "../people/standings.js";
import { having, may } from "../state/people.js";

/** @param {Visit} visit @returns {Part} */
export function menu(visit) {
  const open = (/** @type {Now} */ now) => openDialog(t("This table"), () => content(visit, now));
  return { buttons: (now) => iconButton("menu", t("Menu"), { "data-key": "menu", onclick: () => open(now) }) };
}

/** During a game: the points so far, and who is in the next. @param {Visit} visit */
export function openPeople(visit) {
  openDialog(visit.table.night ? t("The night") : t("Who is here"), () => {
    const { night } = visit.table;
    return [night && [runningTable(night), h("h3", null, t("In the next game"))], peopleAndDeeds(visit), handOverButton(visit)];
  });
}

/** @param {Visit} visit @param {Now} now */
function content(visit, { names, screen }) {
  const { api, table, catalogue } = visit;
  /** @param {string} picture @param {string} label @param {() => unknown} act */
  const item = (picture, label, act) => {
    const onclick = asking(async (event) => (closeDialog(event), act()));
    return h("button", { "data-key": label, onclick }, icon(picture), label);
  };
  const ownToken = tokenFor(api.id);
  const invite = table.party.is_night ? t("Invite your friends") : t("Invite someone to watch");
  const hasCompany = having(table, "in", "asked", "out", "left").length > 1;
  const items = [
    item("globe", t("Language"), openLanguages),
    item("scores", t("Scores"), () => screen.openPanel("scores")),
    learnButton(taughtGame(table, catalogue), t("Take the lesson")),
    table.night
      ? item("crown", t("The night"), () => openPeople(visit))
      : hasCompany && item("people", t("Who is here"), () => openPeople(visit)),
    may(table, "abandon") && table.status === "playing" && item("undo", t("Abandon this game"), () => abandon(visit)),
    isShared() && item("screen", t("A big screen"), () => openDialog(t("A big screen"), () => screenChoices(api))),
    pushButton(visit, icon("chat")),
    item("settings", t("Preferences"), openPreferences),
    canInvite && item("people", invite, () => openDialog(invite, invitation(visit))),
    isShared() && [
      table.member !== null && item("open", t("Play on another device"), () => openOtherDevice(visit)),
      !api.token && item("open", t("I was playing on another device"), () => openClaims(visit)),
    ],
    table.can_replace.map((seat) =>
      item("bot", seat === names.reader ? t("Let a bot play for you") : t("Let a bot play for {name}", { name: names.of(seat) }), () => api.post("stand-in", { seat })),
    ),
    ownToken &&
      !visit.isRemoved &&
      ownToken !== api.deviceToken &&
      item("back", t("Back to your own seat"), () => takeSeat({ id: api.id, token: ownToken })),
    may(table, "own") && item("close", t("Delete this table"), () => erase(visit)),
    h("a.button", { href: pages.home }, icon("back"), t("All games")),
  ];
  return [
    deputyNote(table),
    table.spectators > 0 && h("p.muted", null, tn("{n} spectator watching.", "{n} spectators watching.", table.spectators)),
    hostSettings(visit),
    h("div.menu", null, items),
    rulesInForce(visit),
  ];
}

/** @param {Visit} visit */
function abandon({ api }) {
  const words = t("It ends now for everyone, with no result and no points. You all stay together, and you pick another game.");
  askFirst({ title: t("Abandon this game?"), words, no: t("Play on"), yes: tc("button: about this game", "Abandon it") }, () => api.post("abandon"));
}

/** Where the party lives on, every screen is led to its next table. @param {Visit} visit */
function erase({ api, table: { party } }) {
  const words = party.is_night
    ? t("Its cards, its replay and what was said during it go for everyone, and can't be brought back. The night goes on.")
    : t("Its game, scores and chat go for everyone, and can't be brought back.");
  askFirst({ title: t("Delete this table?"), words, no: tc("button: about this table", "Keep it"), yes: tc("button: about this table", "Delete it") }, async () => {
    await api.post("delete").catch(unless("table_deleted", "not_found"));
    forgetSeat(api.id, api.deviceToken);
    if (!party.is_night) goToTable(pages.home);
  });
}
