/** What stands in for the hand on a shared device, between turns. Anyone may see all of it. */

/** @import { LiveGame } from "../../table/game.js" */
/** @import { Entry } from "../../../lib/types.js" */
/** @import { Sharer } from "./sharing.js" */
import { h } from "../../../lib/dom.js";
import { slipQuestion } from "../take_back.js";

/**
 * @param {LiveGame} game
 * @param {Sharer[]} sharers
 * @param {Sharer | undefined} next the one who is to move
 * @param {Entry[]} missed since they last looked
 * @param {(sharer: Sharer) => void} uncover
 */
export function cover(game, sharers, next, missed, uncover) {
  const { names, view, online } = game;
  const waiting =
    view.to_move === null ? "Take it when it is your turn" : `${names.of(view.to_move)} is to play`;
  const heading = !online
    ? "Connection lost. Trying again…"
    : next
      ? `Pass to ${names.of(next.seat)}`
      : waiting;
  const lines = missed.map((entry) => h("li", { "data-key": entry.n }, names.rich(entry.text)));
  /** @param {Sharer} sharer */
  const button = (sharer) => {
    const name = names.of(sharer.seat);
    const props = {
      "data-key": sharer.seat,
      "data-seat": sharer.seat,
      onclick: () => uncover(sharer),
    };
    if (sharer.seat === next?.seat) return h("button.gold", props, `I am ${name}: show my cards`);
    return h("button", props, `${name}: look`);
  };
  const inOrder = sharers.toSorted(
    (a, b) => Number(b.seat === next?.seat) - Number(a.seat === next?.seat),
  );
  return [
    h("h2", { "aria-live": "polite" }, heading),
    slipQuestion(game) ??
      h(
        "div.missed",
        { tabindex: 0, role: "group", "aria-label": "Since you last looked" },
        h("ol.plain", null, lines),
      ),
    h("div.row", null, inOrder.map(button)),
  ];
}
