/** What a finished game counts for, and how a pad's rounds change beside another tab's. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { withRound } from "../../src/dozen/page/screens/pad/rounds.js";
import { nextLevel, outcomeAt } from "../../src/dozen/page/screens/passport/outcome.js";
import { chance } from "./browsers.js";

const LEVELS = [1, 2, 3, 4, 5].map((number) => ({ name: `level:${number}`, also: number === 4 ? ["smart"] : [] }));

/** A finished table, at which seat 0 came in `place` among these rivals. */
function table(place, rivals, changes = {}) {
  const seats = [{ bot: null }, ...rivals.map((rival) => (rival?.bot ? rival : { bot: rival }))];
  const places = [place, ...seats.map((_, at) => at + 1).filter((each) => each !== place)];
  const standings = places.map((each) => ({ place: each }));
  const view = { game: "twelve", is_over: true, players: seats.length, standings, winners: [places.indexOf(1)] };
  return { seat: 0, seats, view, device: [{}], ...changes };
}

test("a stamp is for the weakest rival of one's own win against bots alone", () => {
  const beat = (...given) => outcomeAt(table(...given), LEVELS)?.beat;
  assert.equal(beat(1, ["level:5", "smart"]), "level:4");
  assert.equal(beat(2, ["level:2"]), undefined);
  assert.equal(beat(1, ["level:2", null]), undefined);
  assert.equal(beat(1, [{ bot: "smart", stand_in: true }]), undefined);
  assert.equal(beat(1, ["level:2"], { bot_moved: true }), undefined);
  assert.equal(outcomeAt(table(1, ["level:2"], { device: [{}, {}] }), LEVELS), null);
});

test("a win suggests the level above, and a low place the one below", () => {
  const next = (place, bot, players = 4) => nextLevel(table(place, Array(players - 1).fill(bot)), LEVELS)?.bot.name;
  assert.deepEqual([1, 2, 3, 4].map((place) => next(place, "level:2")), ["level:3", undefined, "level:1", "level:1"]);
  assert.deepEqual([next(2, "smart", 2), next(2, "smart", 3)], ["level:3", undefined]);
  assert.deepEqual([next(1, "level:5"), next(4, "level:1"), next(1, null)], [undefined, undefined, undefined]);
});

test("a tab with an old copy of the pad never takes away a round that it has not seen", () => {
  let refusals = 0;
  for (let seed = 0; seed < 100; seed++) {
    const { below } = chance(seed);
    let pad = { game: "twelve", names: ["Ada", "Bo"], options: {}, rounds: [] };
    const tabs = [pad, pad, pad];
    for (let step = 0; step < 30; step++) {
      const tab = below(tabs.length);
      const opened = tabs[tab];
      const at = Math.min(below(opened.rounds.length + 3), opened.rounds.length);
      const round = at < opened.rounds.length && !below(3) ? null : { seats: [{ hand: step }] };
      const changed = withRound(pad, opened, at, round);
      if (changed) {
        const expected = pad.rounds.flatMap((each) => (each === opened.rounds[at] ? (round ?? []) : each));
        assert.deepEqual(changed.pad.rounds, at === opened.rounds.length ? [...pad.rounds, round] : expected, `seed ${seed}`);
        pad = changed.pad;
      } else {
        assert.ok(opened !== pad && at < opened.rounds.length, `seed ${seed}`);
        refusals++;
      }
      tabs[tab] = pad;
    }
  }
  assert.ok(refusals > 0);
});
