/** From a finished game to the next. Each screen goes on when its own reader does. */

/** @import { Table } from "../../../lib/types.js" */
/** @import { Part } from "../../table/part.js" */
/** @import { Visit } from "../state/types.js" */
import { tally } from "../../../board/results/cheers.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/language/translate.js";
import { asking } from "../../../net/api.js";
import { nextStep } from "../../passport/part.js";
import { callBox, callButton, ring } from "../joining/call.js";
import { runningTable } from "../people/standings.js";
import { callOf } from "../state/route.js";

/** @param {Visit} visit @returns {Part} */
export function onToNextGame(visit) {
  /** @type {Table | undefined} */
  let before;
  return {
    resultBody: ({ table: { party, night }, names }) =>
      party.is_night && night ? runningTable(night) : tally(night, names),
    resultFoot: () => h("div.onward", null, callBox(visit) ?? h("div.ways-on", null, waysOn(visit))),
    actions: ({ view }) => view.is_over && (callButton(visit) ?? waysOn(visit)[0]),
    shown: ({ table, view, screen }) => {
      if (!view.is_over) return;
      if (ring(table, before) && callOf(visit.table)) screen.showResult();
      before = table;
    },
  };
}

/** The main way first. @param {Visit} visit */
function waysOn(visit) {
  const { table, api } = visit;
  const { party, device, seats } = table;
  /** @param {string} words @param {() => Promise<unknown> | void} act */
  const main = (words, act) =>
    h("button.primary", { "data-key": "next", autofocus: true, onclick: asking(async () => act()) }, words);
  /** Someone else may have asked a moment before, and then this is an answer. @param {boolean} again */
  const begin = async (again) => {
    const { id } = await api.post("next", { again });
    if (!party.is_night) await api.post("night/status", { member: device[0].person, status: "in" });
    visit.follow(id);
  };
  const hasPlayed = device.some(({ seat }) => seat !== null);
  const isInvited = party.is_night ? device.length > 0 : hasPlayed;
  if (party.current.id !== table.id) {
    const isOpen = isInvited && party.current.status === "waiting";
    const words = table.night?.stage === "podium" ? t("See the podium") : isOpen ? t("Next game") : t("Watch the next game");
    return [main(words, () => visit.follow())];
  }
  if (!isInvited) return [];
  if (party.is_night) return [main(t("Next game"), () => begin(false))];
  const hasCompany = seats.filter(({ bot }) => !bot).length > 1;
  /** @param {string} words @param {() => Promise<unknown> | void} act */
  const other = (words, act) => h("button.quiet", { onclick: asking(async () => act()) }, words);
  const again = () => begin(true);
  if (hasCompany) return [main(t("Rematch"), again), other(t("Play something else"), () => begin(false))];
  const step = nextStep(table, visit.catalogue);
  if (step?.isFirst) return [main(step.words, step.go), other(t("Rematch"), again)];
  return [main(t("Rematch"), again), step && other(step.words, step.go)];
}
