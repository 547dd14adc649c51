/**
 * Reads views, one a line, and prints each legal move that no taps on what the page offers would make.
 * tests/engine/test_any_move.py feeds it.
 */

import { createInterface } from "node:readline";
import { handsOf, isAside } from "../../src/dozen/page/lib/view.js";
import { buttoned, unpicked } from "../../src/dozen/page/screens/table/candidates.js";
import { aimedAt, cardsInReach, isEmpty, isOnFelt, offers } from "../../src/dozen/page/session/picking.js";
import { start, step } from "../../src/dozen/page/session/turn.js";

/** What glows, and the buttons. */
function tapsOn(view, picked, confirm) {
  const { places, choices } = isEmpty(picked) ? unpicked(view) : { places: [], choices: buttoned(view, picked) };
  const cards = cardsInReach(view).filter((card) => offers(view, picked, card));
  const zones = view.zones.filter((zone) => isOnFelt(zone) && aimedAt(view, picked, zone).length);
  return [
    ...choices.map((choice) => ({ type: "choice", choice })),
    ...cards.map((card) => ({ type: "card", ...card, confirm })),
    ...[...zones, ...places].map(({ id }) => ({ type: "zone", id })),
  ];
}

function unreachable(view, confirm) {
  const table = { view, seat: view.seat, seats: [], version: 1, log: [], log_length: 0, fresh: true };
  const fresh = start({ turn: { moves: [], seen: 0, armed: false }, words: "" });
  const queue = [[{ type: "table", table }, { type: "shown" }].reduce((state, event) => step(state, event).state, { ...fresh, work: null })];
  const left = new Set(view.choices.filter((choice) => !isAside(choice)).map(({ move }) => move));
  const seen = new Set();
  for (const before of queue) {
    if (!left.size) break;
    for (const tap of tapsOn(view, before.picked, confirm)) {
      const { state, effects } = step(before, tap);
      const made = effects.find(({ type }) => type === "send" || type === "preview");
      const gist = JSON.stringify([state.picked.zone, state.picked.cards.map(({ key }) => key).sort()]);
      if (made) left.delete(made.moves[0]);
      else if (!seen.has(gist)) queue.push(state);
      seen.add(gist);
    }
  }
  return [...left];
}

for await (const line of createInterface({ input: process.stdin })) {
  const view = JSON.parse(line);
  const missed = [true, false].flatMap((confirm) => unreachable(view, confirm));
  if (missed.length) console.log(`${view.title}: ${missed}, holding ${handsOf(view).map(({ cards }) => cards)}`);
}
