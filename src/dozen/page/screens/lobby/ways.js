/** The ways into a game, on its tile and under its rules. */

/** @import { Catalogue, Game } from "../../lib/types.js" */
import { asking } from "../../net/api.js";
import { h } from "../../lib/dom.js";
import { openSetup, playNow } from "../setup/setup.js";

/** @param {Game} game @param {Catalogue} catalogue */
export function waysToPlay(game, catalogue) {
  return h(
    "div.ways",
    null,
    h(
      "button.primary",
      { "aria-label": `Play now: ${game.title}`, onclick: asking(() => playNow(game)) },
      "Play now",
    ),
    h(
      "button",
      {
        "aria-label": `Play with friends: ${game.title}`,
        onclick: () => openSetup(game, catalogue, true),
      },
      "Play with friends",
    ),
  );
}
