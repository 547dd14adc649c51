/** The words in the strip: what to do now, or why a tap did nothing. */

/** @import { Notice } from "../../session/turn.js" */
/** @import { Note, Now } from "./part.js" */
import { spoken } from "../../board/cards/card.js";
import { describe } from "../../board/felt/zones.js";
import { verdict } from "../../board/results/scores.js";
import { cueOf } from "../../lib/device/alerts.js";
import { classes, h } from "../../lib/dom.js";
import { gapAfter, labelled, listed, sentences, withFullStop } from "../../lib/language/formats.js";
import { t, tn, tp } from "../../lib/language/translate.js";
import { isolated } from "../../lib/words.js";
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
  if (api.isDown) return t("Connection lost. Trying again…");
  if (screen.message) return names.rich(screen.message.text);
  if (table.slip?.state === "asked") return takeBackWords(now);
  if (turn.hint) return hintWords(turn.hint, names);
  if (note) return note.words;
  if (!isEmpty(turn.picked)) return names.rich(nextStep(view, turn.picked));
  if (view.is_over) return h("b", null, withFullStop(verdict(view.winners, names)));
  const cue = cueOf(view);
  const isShared = table.device.filter(({ plays }) => plays).length > 1;
  const call = isShared && view.seat !== null ? labelled(isolated(names.names[view.seat]), cue) : cue;
  if (cue) return [h("b.cue", null, call), " ", names.rich(view.prompt)];
  const isWatching = view.seat === null && !screen.parts.some((part) => part.isDisplay);
  const said = [isWatching && t("You are watching."), takeBackWords(now), awaited(now)];
  return [said.map((sentence) => sentence && [sentence, gapAfter([sentence].flat().join(""))]), names.rich(view.prompt)];
}

/** @param {Now} now */
function awaited({ view, names }) {
  const people = view.waiting_for?.map((seat) => names.of(seat)) ?? [];
  const bold = (/** @type {string} */ words) => h("b", null, words);
  if (people.length > 3) return tn("{n} player is still choosing.", "{n} players are still choosing.", people.length);
  if (people.length > 1) return tp("{names} are still choosing.", { names: bold(listed(people)) });
  if (people.length) return tp("{name} is still choosing.", { name: bold(people[0]) });
  return !view.race && view.to_move !== null && tp("{name} is to play.", { name: bold(names.of(view.to_move)) });
}

/** @param {Notice | null} notice @param {Now} now @returns {[text: string, isRefusal: boolean]} */
export function noticeWords(notice, { view }) {
  switch (notice?.code) {
    case undefined:
      return ["", false];
    case "armed":
      return [t("Ready: it is called with your move, if it is needed."), false];
    case "catch_held":
      return [t("Your catch counts unless {name} calls in the next moment…", { name: `{${notice.seat}}` }), false];
    case "no_use":
      return [describe(view, notice.zone, (seat) => `{${seat}}`), false];
    case "refused":
      return [notice.reason, true];
    case "too_late":
      return [t("Too late for that one: play has moved on."), true];
    case "unplayable":
      return [view.refusals[notice.card] ?? (view.is_over ? t("The game is over.") : view.prompt || t("It is not your turn.")), true];
    case "misfit": {
      const place = notice.aimed && view.zones.find((zone) => zone.id === notice.zone)?.label;
      const values = { card: spoken(view.deck, notice.cards[0]), place: place || "" };
      const isOne = notice.cards.length === 1;
      // Translators: {card} has no article, as in "5 of hearts". Leave "The" out if it would have to agree.
      if (!place) return [isOne ? t("The {card} can't go there.", values) : t("Those cards can't go there."), true];
      // Translators: {place} is a label, such as "Meld 2". Neither it nor {card} has an article.
      const why = isOne ? t("The {card} can't go on {place}.", values) : t("Those cards can't go on {place}.", values);
      return [sentences(why, t("Tap a lifted card, or Cancel.")), true];
    }
  }
}
