/** The melds on the felt, by owner. */

/** @import { Zone } from "../../lib/types.js" */
/** @import { Scene } from "../model/scene.js" */
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { avatar, hueOf } from "./seat.js";
import { drawZone } from "./zones.js";
import { t } from "../../lib/language/translate.js";

/** @param {Scene} scene @param {number[]} seats in the order shown */
export function drawMelds(scene, seats) {
  const groups = byOwner(scene, seats);
  if (!groups.length) return null;
  const onclick = () =>
    openDialog(t("Melds"), h("div.melds.all", null, byOwner({ ...scene, picking: null }, seats)));
  const more = h("button.more-melds", { "data-key": "more", hidden: true, onclick });
  return h("div.melds", { "data-key": "melds" }, groups, more);
}

/** @param {Scene} scene @param {number[]} seats */
function byOwner(scene, seats) {
  const { view, names } = scene;
  return seats.flatMap((seat) => {
    const owned = view.zones.filter((zone) => zone.layout === "meld" && zone.owner === seat);
    if (!owned.length) return [];
    const zones = owned.map((zone, index) => {
      const element = drawZone(scene, zone);
      element.classList.toggle("spare", isSpare(scene, zone));
      if (index === 0) element.prepend(avatar(names.names[seat], seat, false));
      return element;
    });
    const props = { "data-key": seat, vars: { hue: hueOf(seat) } };
    return [h("div.melds-of", props, h("b", null, names.of(seat)), zones)];
  });
}

/**
 * Whether the viewer can do without a meld, if there is no room for all. Their own are kept for
 * reference, unless the room is needed for those that they can play on.
 * @param {Scene} scene
 * @param {Zone} zone
 */
function isSpare({ view, picking }, zone) {
  const aims = [...view.choices, picking?.hinted].map((each) => each?.zone);
  const playsOnMelds = view.zones.some((each) => each.layout === "meld" && aims.includes(each.id));
  return playsOnMelds ? !aims.includes(zone.id) : zone.owner !== view.seat;
}
