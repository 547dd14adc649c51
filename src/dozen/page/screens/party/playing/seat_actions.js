/** Beside the moves: handing a seat to a bot and taking it back, and the ways in for someone who is watching. */

/** @import { Now, Part } from "../../table/part.js" */
/** @import { Visit } from "../state/types.js" */
import { openDialog } from "../../../lib/dialog.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/language/translate.js";
import { asking } from "../../../net/api.js";
import { claimQuestions, openClaims } from "../joining/claim.js";
import { joinForm } from "../joining/join.js";
import { isWanted, waitingButtons } from "../people/reminders.js";
import { claimable, having, mayJoin, onDevice } from "../state/people.js";
import { movers } from "../state/sight.js";
import { openPeople } from "./menu.js";

/** @param {Visit} visit @returns {Part} */
export function seatActions(visit) {
  return {
    aside: () => h("div.banner", null, claimQuestions(visit)),
    resultHead: () => claimQuestions(visit),
    actions: (now) => {
      const { table, view, api } = now;
      const { seat } = view;
      if (view.is_over) return !api.token && waysIn(visit);
      const reminders = !now.isBehind && !isWanted(table) && waitingButtons(visit);
      if (seat === null) return [api.token ? nextTime(visit) : waysIn(visit), reminders, standInButton(now)];
      const onclick = asking(() => api.post("stand-in", { seat, on: false }));
      const takeBack = h("button", { "data-key": "take back", onclick }, t("Take your seat back"));
      return [reminders, standInButton(now), table.seats[seat].stand_in && takeBack];
    },
  };
}

/** For whoever on another device is holding up the game. @param {Now} now */
export function standInButton({ table, view, names, api }) {
  const isElsewhere = (/** @type {number} */ seat) => !table.device.some((each) => each.seat === seat);
  const seat = table.can_replace.find((each) => movers(view).includes(each) && isElsewhere(each));
  if (seat === undefined || view.to_move === view.seat) return null;
  const onclick = asking(() => api.post("stand-in", { seat }));
  return h("button", { "data-key": `stand-in ${seat}`, onclick }, t("Let a bot play for {name}", { name: names.of(seat) }));
}

/** @param {Visit} visit */
function waysIn(visit) {
  const { table } = visit;
  const join = () =>
    openDialog(t("Join the night"), h("p", null, t("You play from the next game.")), joinForm(visit, t("Join")));
  return [
    table.party.is_night &&
      mayJoin(table, visit.isRemoved) &&
      h("button.primary", { "data-key": "join", onclick: join }, t("Join the night")),
    claimable(table).some(({ online }) => !online) &&
      h("button", { "data-key": "claim", onclick: () => openClaims(visit) }, t("That's me")),
  ];
}

/** @param {Visit} visit */
function nextTime(visit) {
  const { table } = visit;
  const isIn = having(table, "in").some(({ number }) => onDevice(table, number));
  const props = { "data-key": "night", onclick: () => openPeople(visit) };
  const words = isIn ? t("You are in the next game") : t("You are sitting out");
  return table.party.is_night && table.member !== null && h("button", props, words);
}
