/** How the choices left open by picked cards are offered: as places to tap, or as buttons. */

/** @import { Choice, View } from "../../lib/types.js" */
/** @import { Picking } from "../../session/picking.js" */

/** More piles than this are only offered on the felt, as melds always are. */
const MOST_PLACES = 2;

/** The candidates that get a button. @param {View} view @param {Picking} picking */
export function buttoned(view, picking) {
  const { candidates } = picking;
  if (picking.zone) return picking.hasCards ? candidates : [];
  const isMeld = (/** @type {Choice} */ choice) =>
    view.zones.some((zone) => zone.id === choice.zone && zone.layout === "meld");
  const others = candidates.filter((choice) => !isMeld(choice));
  const places = new Set(others.map((choice) => choice.zone));
  return places.size > MOST_PLACES ? others.filter((choice) => !choice.zone) : others;
}

/**
 * For several uses of the same cards, the words that tell them apart, and a question made of the
 * rest: "Add wild as …", with "3" and "8". A meld goes unnamed, since it has just been tapped.
 * @param {Choice[]} choices
 */
export function shortLabels(choices) {
  const unnamed = choices.map((choice) => choice.label.replace(/ \w+ meld \d+$/, ""));
  const whole = { question: "", labels: unnamed };
  const uses = new Set(choices.map(({ cards, zone }) => `${cards} ${zone}`));
  if (choices.length < 2 || uses.size > 1) return whole;
  const labels = whole.labels.map((label) => label.split(" "));
  const agree = (/** @type {number} */ at) =>
    labels.every((words) => words.length > 1 && words.at(at) === labels[0].at(at));
  const [head, tail] = /** @type {(string | undefined)[][]} */ ([[], []]);
  while (agree(0)) head.push(labels.map((words) => words.shift())[0]);
  if (!head.length) return whole;
  while (agree(-1)) tail.unshift(labels.map((words) => words.pop())[0]);
  const question = [...head, "…", ...tail].join(" ");
  return { question, labels: labels.map((words) => words.join(" ")) };
}

/** What to do now that something is picked. @param {View} view @param {Picking} picking */
export function nextStep(view, picking) {
  if (!picking.hasCards) return "Now tap a lifted card to play it there.";
  const { candidates } = picking;
  const buttons = buttoned(view, picking);
  if (!buttons.length) return "Now tap a glowing place.";
  if (buttons.length < candidates.length) return "Now tap a glowing place, or a button.";
  const sizes = new Set(candidates.map((choice) => choice.cards.length));
  if (sizes.size > 1) return "Tap more cards, or the button for your play.";
  return shortLabels(buttons).question || "Now tap the button for your play.";
}
