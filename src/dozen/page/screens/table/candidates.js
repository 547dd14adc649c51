/** How choices are offered: as cards and places to tap, or as buttons. What can't be tapped has a button. */

/** @import { Choice, View } from "../../lib/types.js" */
/** @import { Picked } from "../../session/picking.js" */
import { t } from "../../lib/language/translate.js";
import { ownChoices } from "../../lib/view.js";
import { bareChoices, candidates, cardsInReach, cardsOf, isLike, isOnFelt } from "../../session/picking.js";

/** More piles than this are only offered on the felt, as melds always are. */
const MOST_PLACES = 2;
/** More buttons than this are asked for in two steps, or by the words in which they differ. */
const FEW_BUTTONS = 4;

/**
 * The buttons while nothing is picked. Where many moves aim at a few `places`, such as the rivals'
 * hands, each of those has one button, which leads to its moves.
 * @param {View} view
 */
export function unpicked(view) {
  const inReach = cardsInReach(view);
  const plain = ownChoices(view).filter((choice) => {
    const cards = cardsOf(view, choice);
    return !cards.some(({ source }) => source === undefined) || !cards.every((card) => inReach.some((each) => isLike(each, card)));
  });
  const isPlain = (/** @type {Choice} */ { role, parts }) => !role && !parts.length;
  const hubs = view.zones.filter(({ id }) => bareChoices(view, id).length > 1 && bareChoices(view, id).every(isPlain));
  const places = hubs.length > 1 && plain.length > FEW_BUTTONS ? hubs : [];
  return { places, choices: plain.filter(({ zone, cards }) => cards.length || !places.some(({ id }) => id === zone)) };
}

/** The words with which many buttons all begin, as in "Ask Bo for". @param {Choice[]} choices */
export function sharedOpening(choices) {
  const labels = choices.filter(({ role }) => !role).map(({ label }) => label.split(" "));
  if (labels.length < FEW_BUTTONS || labels.length < choices.length) return "";
  const count = labels[0].findIndex((word, at) => labels.some((words) => words[at] !== word || words.length === at + 1));
  return labels[0].slice(0, count).join(" ");
}

/** The candidates that get a button. @param {View} view @param {Picked} picked */
export function buttoned(view, picked) {
  const open = candidates(view, picked);
  if (picked.zone) return picked.cards.length ? open : open.filter(({ cards }) => !cards.length);
  const isMeld = (/** @type {Choice} */ choice) =>
    view.zones.some((zone) => zone.id === choice.zone && zone.layout === "meld");
  const others = open.filter((choice) => !isMeld(choice));
  const places = new Set(others.map((choice) => choice.zone));
  const hasPlace = (/** @type {Choice} */ choice) => view.zones.some((zone) => zone.id === choice.zone && isOnFelt(zone));
  return places.size > MOST_PLACES ? others.filter((choice) => !hasPlace(choice)) : others;
}

/** The question that all these answer, if there is one: "Add Wild as …". @param {Choice[]} choices */
export function questionOf(choices) {
  const question = choices[1]?.question;
  return choices.every((choice) => choice.question === question) ? question : undefined;
}

/** What to do now that something is picked. @param {View} view @param {Picked} picked */
export function nextStep(view, picked) {
  const [open, buttons] = [candidates(view, picked), buttoned(view, picked)];
  if (!picked.cards.length && !buttons.length) return t("Now tap a lifted card to play it there.");
  if (!picked.cards.length && sharedOpening(buttons)) return `${sharedOpening(buttons)} …`;
  if (!buttons.length) return t("Now tap a glowing place.");
  if (buttons.length < open.length) return t("Now tap a glowing place, or a button.");
  const sizes = new Set(open.map((choice) => choice.cards.length));
  if (sizes.size > 1) return t("Tap more cards, or the button for your play.");
  return questionOf(buttons) ?? t("Now tap the button for your play.");
}
