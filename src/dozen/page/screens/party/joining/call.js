/** Calling someone to the next game, from a result, a replay or the waiting screen. */

/** @import { Visit } from "../state/types.js" */
import { announce } from "../../../lib/device/alerts.js";
import { h } from "../../../lib/dom.js";
import { t, tc } from "../../../lib/language/translate.js";
import { titleOf } from "../../../lib/titles.js";
import { isolated } from "../../../lib/words.js";
import { asking } from "../../../net/api.js";
import { pages } from "../../../net/transport.js";
import { callOf } from "../state/route.js";

/** @typedef {Pick<Visit, "api" | "table" | "follow">} Called */

/** For each call: the tab's title, and its button. */
const wording = () => ({
  asked: { cue: t("Another game?"), button: t("Join the next game") },
  vote: { cue: tc("in the tab's title: it is time to vote", "Vote"), button: t("Go to the vote") },
  dealt: { cue: tc("in the tab's title: the cards are dealt", "Dealt"), button: t("Go to the game") },
});

/** Chime and mark the tab if the call is new, and return whether it is. @param {Called["table"]} table @param {Called["table"] | undefined} before */
export function ring(table, before) {
  const call = callOf(table);
  if (!call || call === (before && callOf(before))) return false;
  announce(wording()[call].cue, call === "vote" ? t("Game night") : titleOf(table.party.current));
  return true;
}

/** @param {Called} visit */
export function callButton(visit) {
  const { api, table } = visit;
  const call = callOf(table);
  const onclick = asking(async () => {
    if (call === "asked") await api.post("night/status", { member: table.device[0].person, status: "in" });
    visit.follow();
  });
  return call && h("button.primary", { "data-key": call, onclick }, wording()[call].button);
}

/** @param {Called} visit */
export function callBox(visit) {
  const { api, table } = visit;
  const call = callOf(table);
  if (!call) return null;
  const asker = table.rematch_by === null ? null : table.seats[table.rematch_by].name;
  const decline = asking(async () => {
    await api.post("night/status", { member: table.device[0].person, status: "left" });
    location.assign(pages.home);
  });
  const reasons = {
    asked: asker ? t("{name} asks for another game.", { name: isolated(asker) }) : t("You are asked to another game."),
    vote: t("The others are voting for the next game."),
    dealt: t("{game} is dealt, and you are in it.", { game: titleOf(table.party.current) }),
  };
  return h(
    "div.summons",
    { "data-key": "call", role: "status" },
    h("p", null, reasons[call]),
    callButton(visit),
    call === "asked" && h("button", { onclick: decline }, t("No, thanks")),
  );
}
