/** The ways into a game, on its tile and under its rules. */

/** @import { Child } from "../../lib/dom.js" */
/** @import { Catalogue, Game } from "../../lib/types.js" */
import { closeDialog } from "../../lib/dialog.js";
import { h, icon } from "../../lib/dom.js";
import { labelled } from "../../lib/language/formats.js";
import { t } from "../../lib/language/translate.js";
import { asking } from "../../net/api.js";
import { canInvite } from "../../net/transport.js";
import { openSetup, playNow } from "../setup/setup.js";

/** @param {Game} game @param {Catalogue} catalogue @param {Child} [more] */
export function waysToPlay(game, catalogue, more) {
  const together = canInvite ? t("Play with friends") : t("Pass and play");
  const friends = { "aria-label": labelled(together, game.title), title: together, onclick: toSetup(game, catalogue, true) };
  return h(
    "div.ways",
    null,
    h("button.primary", { "aria-label": labelled(t("Play now"), game.title), onclick: asking(() => playNow(game)) }, t("Play now")),
    h("button.together", friends, icon("people"), h("span", null, together)),
    more,
  );
}

/** A handler that opens a game's setup, in place of its rules. @param {Game} game @param {Catalogue} catalogue @param {boolean} withFriends */
export function toSetup(game, catalogue, withFriends) {
  return (/** @type {Event} */ event) => {
    closeDialog(event);
    openSetup(game, catalogue, withFriends);
  };
}

/** @param {number[]} counts in rising order */
export function playerRange(counts) {
  return [...new Set([counts[0], counts.at(-1)])].join("–");
}
