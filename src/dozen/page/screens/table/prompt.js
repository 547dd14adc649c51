/** The words in the strip: what to do now, or why a tap did nothing. */

/** @import { Notice } from "../../session/turn.js" */
/** @import { Note, Now } from "./part.js" */
import { spoken } from "../../board/cards/card.js";
import { describe } from "../../board/felt/zones.js";
import { verdict } from "../../board/results/scores.js";
import { cueOf } from "../../lib/device/alerts.js";
import { classes, h } from "../../lib/dom.js";
import { isolated, listed } from "../../lib/words.js";
import { isEmpty } from "../../session/picking.js";
import { nextStep } from "./candidates.js";
import { hintWords } from "./hint.js";
import { takeBackWords } from "./take_back.js";

/** @param {Now} now @param {Note | null} note */
export function prompt(now, note) {
  const { view, turn, api } = now;
  const { message } = now.screen;
  const mood = {
    mine: cueOf(view),
    refusal: message?.isRefusal || api.isDown,
    advice: turn.hint && !message,
    notice: note && !message,
  };
  return h("p.prompt", { role: "status", class: classes(mood) }, words(now, note));
}

/** @param {Now} now @param {Note | null} note */
function words(now, note) {
  const { table, view, turn, names, api, screen } = now;
  if (api.isDown) return "Connection lost. Trying again…";
  if (screen.message) return names.rich(screen.message.text);
  if (table.slip?.state === "asked") return takeBackWords(now);
  if (turn.hint) return hintWords(turn.hint, names);
  if (note) return note.words;
  if (!isEmpty(turn.picked)) return names.rich(nextStep(view, turn.picked));
  if (view.is_over) return h("b", null, `${verdict(view.winners, names)}.`);
  const cue = cueOf(view);
  const isShared = table.device.filter(({ plays }) => plays).length > 1;
  const whose = isShared && view.seat !== null && `${isolated(names.names[view.seat])}: `;
  if (cue) return [h("b.cue", null, whose, cue), " ", names.rich(view.prompt)];
  const isWatching = view.seat === null && !screen.parts.some((part) => part.isDisplay);
  return [isWatching && "You are watching. ", takeBackWords(now)?.concat(" "), awaited(now), names.rich(view.prompt)];
}

/** @param {Now} now */
function awaited({ view, names }) {
  const people = view.waiting_for?.map((seat) => names.of(seat)) ?? [];
  const who = h("b", null, people.length > 3 ? `${people.length} players` : listed(people));
  if (people.length) return [who, people.length > 1 ? " are still choosing. " : " is still choosing. "];
  return !view.race && view.to_move !== null && [h("b", null, names.of(view.to_move)), " is to play. "];
}

/** @param {Notice | null} notice @param {Now} now @returns {[text: string, isRefusal: boolean]} */
export function noticeWords(notice, { view }) {
  switch (notice?.code) {
    case undefined:
      return ["", false];
    case "armed":
      return ["Ready: it is called with your move, if it is needed.", false];
    case "catch_held":
      return [`Your catch counts unless {${notice.seat}} calls in the next moment…`, false];
    case "no_use":
      return [describe(view, notice.zone, (seat) => `{${seat}}`), false];
    case "refused":
      return [notice.reason, true];
    case "too_late":
      return ["Too late for that one: play has moved on.", true];
    case "unplayable":
      return [view.refusals[notice.card] ?? (view.is_over ? "The game is over." : view.prompt || "It is not your turn."), true];
    case "misfit": {
      const cards = notice.cards.length > 1 ? "Those cards" : `The ${spoken(view.deck, notice.cards[0])}`;
      const place = view.zones.find((zone) => zone.id === notice.zone)?.label.toLowerCase();
      return [notice.aimed ? `${cards} can't go on ${place}. Tap a lifted card, or Cancel.` : `${cards} can't go there.`, true];
    }
  }
}
