/** The trick, in the middle of the table, with each card on the side of whoever played it. */

/** @import { Scene } from "../model/scene.js" */
import { classes, h } from "../../lib/dom.js";
import { drawZone } from "./zones.js";
import { t } from "../../lib/language/translate.js";

/** By the number of players: where each card lies, from the viewer's own round to the left. */
const COMPASS = [[], [], ["south", "north"], ["south", "west", "east"], ["south", "west", "north", "east"]];

/** More than four cards lie in a row, over their players' names. @param {Scene} scene */
export function drawTrick(scene) {
  const { view, names } = scene;
  const points = COMPASS.at(view.players);
  const places = view.zones
    .filter((zone) => zone.layout === "trick")
    .map((zone) => ({ zone, steps: ((zone.owner ?? 0) - (view.seat ?? 0) + view.players) % view.players }))
    .sort((a, b) => a.steps - b.steps)
    .map(({ zone, steps }) =>
      h(
        "div.trick-place",
        { "data-key": zone.id, "data-point": points?.[steps] },
        drawZone(scene, zone),
        zone.owner !== null && h("small", { "aria-hidden": true }, names.of(zone.owner)),
      ),
    );
  const props = { "data-key": "trick", class: classes({ compass: points }), role: "group", "aria-label": t("The trick") };
  return places.length > 0 && h("div.trick-cards", props, places);
}
