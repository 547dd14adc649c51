/** How the choices left open by picked cards are offered: as places to tap, or as buttons. */

/** @import { Choice, View } from "../../lib/types.js" */
/** @import { Picked } from "../../session/picking.js" */
import { candidates } from "../../session/picking.js";

/** More piles than this are only offered on the felt, as melds always are. */
const MOST_PLACES = 2;

/** The candidates that get a button. @param {View} view @param {Picked} picked */
export function buttoned(view, picked) {
  const open = candidates(view, picked);
  if (picked.zone) return picked.cards.length ? open : [];
  const isMeld = (/** @type {Choice} */ choice) =>
    view.zones.some((zone) => zone.id === choice.zone && zone.layout === "meld");
  const others = open.filter((choice) => !isMeld(choice));
  const places = new Set(others.map((choice) => choice.zone));
  return places.size > MOST_PLACES ? others.filter((choice) => !choice.zone) : others;
}

/** The question that all these answer, if there is one: "Add Wild as …". @param {Choice[]} choices */
export function questionOf(choices) {
  const question = choices[1]?.question;
  return choices.every((choice) => choice.question === question) ? question : undefined;
}

/** What to do now that something is picked. @param {View} view @param {Picked} picked */
export function nextStep(view, picked) {
  if (!picked.cards.length) return "Now tap a lifted card to play it there.";
  const [open, buttons] = [candidates(view, picked), buttoned(view, picked)];
  if (!buttons.length) return "Now tap a glowing place.";
  if (buttons.length < open.length) return "Now tap a glowing place, or a button.";
  const sizes = new Set(open.map((choice) => choice.cards.length));
  if (sizes.size > 1) return "Tap more cards, or the button for your play.";
  return questionOf(buttons) ?? "Now tap the button for your play.";
}
