/** Which steps are big moments, which moves may play themselves, and the record against the cast. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { worthALine } from "../../src/dozen/page/board/model/lines.js";
import { forcedChoice } from "../../src/dozen/page/lib/view.js";
import { finishAt, recordAgainst } from "../../src/dozen/page/screens/cast/record.js";

// A look can also be drawn, and so needs this much of a page.
globalThis.HTMLElement ??= class {};
globalThis.customElements ??= { define() {} };
const { Moments, threatIn } = await import("../../src/dozen/page/board/model/moments.js");
const { useLooks } = await import("../../src/dozen/page/lib/look.js");

const moments = [{ on: "capture", effect: "sweep", words: "Mine!", least: 4 }];
useLooks({ games: [{ id: "toy", look: { moments, chain: "Chain!", threat: "debt" } }] });
const zones = [0, 1].map((owner) => ({ id: `hand${owner}`, layout: "fan", owner }));
const view = { game: "toy", zones, call: "One!", values: [{ name: "debt", text: "6" }] };
const play = (seat) => [{ kind: "move", seat, move: "7H" }, { kind: "cards", from: `hand${seat}`, to: "pile" }];

test("a note is a moment once it is big enough", () => {
  const capture = (count) => new Moments().follow([{ kind: "note", name: "capture", seat: 1, count }], view);
  assert.equal(capture(3), null);
  assert.deepEqual(capture(4), { effect: "sweep", words: "Mine!", seat: 1, size: 4 });
});

test("a penalty's cards get a line of their own only if it says more", () => {
  const penalty = { n: 5, kind: "note", name: "penalty", count: 2, text: "had to pick up" };
  const lines = (more) => worthALine([penalty, { n: 6, kind: "cards", count: 2, cards: [], text: "drew", ...more }]).length;
  assert.deepEqual([{}, { cards: ["7H", "8H"] }, { count: 1 }, { n: 9 }].map(lines), [1, 2, 2, 2]);
});

test("a chain is one seat's cards in a row", () => {
  const follower = new Moments();
  const sizes = [0, 0, 0, 1, 1, 1, 1, 1, 0].map((seat) => follower.follow(play(seat), view)?.size ?? 0);
  assert.deepEqual(sizes, [0, 0, 0, 0, 0, 0, 4, 5, 0]);
});

test("a game with no look still marks a call and a penalty", () => {
  const plain = { ...view, game: "new", values: [{ name: "penalty", text: "2" }] };
  assert.equal(new Moments().follow([{ kind: "move", seat: 0, move: "call", role: "call" }], plain).words, "One!");
  assert.deepEqual([threatIn(plain), threatIn(view)], [2, 6]);
});

test("an only move plays itself, but never before people or where a call may be owed", () => {
  const draw = { move: "draw", role: "" };
  const forced = (more, bot = "level:2") =>
    forcedChoice({ seat: 0, seats: [{ bot: null }, { bot }], view: { seat: 0, to_move: 0, choices: [draw], ...more } });
  assert.equal(forced({}), draw);
  assert.equal(forced({}, null), undefined);
  for (const more of [{ may_owe_call: true }, { to_move: null }, { choices: [draw, { move: "catch", role: "catch" }] }])
    assert.equal(forced(more), undefined);
});

test("a record counts rivals, and neither partners nor games that a bot played for you", () => {
  const table = {
    seat: 0,
    device: [{}],
    seats: [0, 1, 2, 3].map((member) => ({ member })),
    party: { members: [null, "hen", "dove", "goose"].map((character) => ({ character })) },
    view: { is_over: true, standings: [2, 1, 2, 4].map((place) => ({ place })) },
  };
  const finish = finishAt(table);
  assert.deepEqual(finish, { hen: "behind", dove: "level", goose: "ahead" });
  assert.equal(finishAt({ ...table, view: { ...table.view, sides: [[0, 2], [1, 3]] } }).dove, undefined);
  assert.equal(finishAt({ ...table, bot_moved: true }), null);
  assert.equal(recordAgainst({ a: finish, b: finish, c: { hen: "ahead" } }, { id: "hen", name: "Hen" }), "You 1, Hen 2");
});
