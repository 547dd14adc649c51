/** What a party's screens decide: where to be, whose cards to be sent, and what to offer. */

import assert from "node:assert/strict";
import { test } from "node:test";
import * as people from "../../src/dozen/page/screens/party/state/people.js";
import { callOf, movesOn, tablesOf } from "../../src/dozen/page/screens/party/state/route.js";
import { COVERED, mayStay, sightFor, sightOf } from "../../src/dozen/page/screens/party/state/sight.js";
import { chance } from "./browsers.js";

const NAMES = ["Ada", "Kit", "Bo", "Cy"];

/** Four people, each in the seat of their number. `own` are those on this device. */
function tableOf({ own = [0], members = {}, can = [], current = {}, stage = "picked", ...rest } = {}) {
  const usual = { bot: null, status: "in", removed: false, vote: null, online: true, away: false };
  return {
    id: "this",
    status: "waiting",
    view: null,
    seat: null,
    seats: NAMES.map((name, member) => ({ name, member, bot: null, stand_in: false })),
    device: own.map((person, guest) => ({ person, guest, seat: person, plays: true })),
    night: { stage, results: [] },
    party: {
      id: "first",
      is_night: true,
      host: 0,
      can,
      current: { id: "this", status: "waiting", playing: false, ...current },
      members: NAMES.map((name, seat) => ({ ...usual, name, seat, ...members[name] })),
    },
    ...rest,
  };
}

const viewOf = (to_move, layout = "fan") => ({ to_move, zones: [{ layout }] });
const deedsFor = (table, number) => people.deeds(table, { ...table.party.members[number], number });

test("a result stays with its reader, whatever the others go on to", () => {
  for (const status of ["waiting", "playing", "over"])
    for (const stage of ["open", "vote", "picked", "podium"]) {
      const table = tableOf({ status: "over", stage, current: { id: "next", status } });
      assert.equal(movesOn(table, { hasWatched: true, isBigScreen: false }), false);
      assert.equal(movesOn(table, { hasWatched: false, isBigScreen: false }), true);
      const hasHostMoved = status !== "waiting" || stage !== "open";
      assert.equal(movesOn(table, { hasWatched: true, isBigScreen: true }), hasHostMoved);
    }
});

test("an abandoned game is left at once, and an old game outside a night can be opened", () => {
  const abandoned = tableOf({ status: "abandoned", current: { id: "next" } });
  assert.equal(movesOn(abandoned, { hasWatched: true, isBigScreen: false }), true);
  const old = tableOf({ status: "over", current: { id: "next" } });
  old.party.is_night = false;
  assert.equal(movesOn(old, { hasWatched: false, isBigScreen: false }), false);
});

test("only those who are dealt in, asked or due to vote are called", () => {
  const next = (current, members) => callOf(tableOf({ current: { id: "next", ...current }, members }));
  assert.equal(next({ status: "playing", playing: true }), "dealt");
  assert.equal(next({ status: "playing", playing: false }), null);
  assert.equal(next({ status: "over", playing: true }), null);
  assert.equal(next({}, { Ada: { status: "asked" } }), "asked");
  assert.equal(next({}, { Bo: { status: "asked" } }), null);
  const voting = (members) => callOf(tableOf({ stage: "vote", current: { id: "next" }, members }));
  assert.deepEqual([{}, { Ada: { vote: "twelve" } }, { Ada: { status: "out" } }].map(voting), ["vote", null, null]);
  assert.equal(callOf(tableOf({ current: { status: "playing", playing: true } })), null);
});

test("the latest token is tried first", () => {
  const night = { results: [{ table: "second" }, { table: "third" }] };
  const ids = tablesOf(tableOf({ night, current: { id: "next" } }));
  assert.deepEqual(ids, ["next", "this", "third", "second", "first"]);
});

test("a shared device settles, and shows no hand that was not asked for", () => {
  for (let seed = 0; seed < 300; seed++) {
    const { below, pick } = chance(seed);
    const layout = pick(["fan", "fan", "row"]);
    let [sight, asked, view] = [null, null, null];
    let device = tableOf({ own: [0, 1, 2] }).device;
    /** What the host sends to this sight. */
    const sent = () => {
      const viewer = sight === COVERED ? null : device.find(({ guest }) => guest === (sight ?? device[0].guest));
      return tableOf({ device, view, seat: viewer?.seat ?? null });
    };
    for (let step = 0; step < 30; step++) {
      const someone = pick(device);
      pick([
        () => (view = viewOf(below(4), layout)),
        () => ([view, asked] = [null, null]),
        () => (someone.plays = !someone.plays),
        () => view && someone.plays && (sight = asked = someone.guest),
        () => view && ([sight, asked] = [COVERED, null]),
        () => device.length > 1 && (device = device.filter((it) => it !== someone)),
      ])();
      for (let turns = 0; sightFor(sent(), sight) !== sight; turns++) {
        assert.ok(turns < 2, `seed ${seed} never settles`);
        sight = sightFor(sent(), sight);
      }
      const players = device.filter(({ plays }) => plays);
      const { seat } = sent();
      if (!view) assert.equal(sight, device.length > 1 ? COVERED : null, `seed ${seed}`);
      else if (players.length === 1) {
        assert.equal(seat, players[0].seat, `seed ${seed}`);
        asked = sight;
      } else if (players.length > 1 && layout === "fan" && seat !== null) assert.ok(asked !== null && sight === asked, `seed ${seed}`);
    }
  }
});

test("a token says whose sight it is", () => {
  assert.deepEqual([null, "t", "t.0", "t.2", "t.covered"].map(sightOf), [null, null, 0, 2, COVERED]);
});

test("nobody passes the device to themselves", () => {
  const table = () => tableOf({ own: [0, 1], seat: 0, view: viewOf(2) });
  assert.equal(mayStay(table(), true), false);
  assert.equal(mayStay(table(), false), true);
  const [left, replaced] = [table(), table()];
  left.device[1].plays = false;
  replaced.seats[1].stand_in = true;
  assert.equal(mayStay(left, true), true);
  assert.equal(mayStay(replaced, true), true);
});

test("anyone on a device can change their vote", () => {
  const voter = (members, chosen) => people.ballotOf(tableOf({ own: [0, 1], members }), chosen).voter?.name;
  const voted = { vote: "twelve" };
  assert.equal(voter({}, null), "Ada");
  assert.equal(voter({ Ada: voted }, null), "Kit");
  assert.equal(voter({ Ada: voted }, 0), "Ada");
  assert.equal(voter({ Ada: voted, Kit: voted }, 1), "Kit");
  assert.equal(voter({ Kit: { status: "out" } }, 1), "Ada");
});

test("a deputy is not offered the host's removal, and a guest nothing about others", () => {
  const deputy = tableOf({ own: [2], can: ["lead"] });
  assert.deepEqual(deedsFor(deputy, 0), ["sit_out"]);
  assert.deepEqual(deedsFor(deputy, 3), ["sit_out", "remove"]);
  assert.deepEqual(deedsFor({ ...deputy, status: "playing" }, 3), ["sit_out"]);
  assert.deepEqual(deedsFor(tableOf({ own: [2] }), 3), []);
});

test("someone who was removed is listed only for whoever can bring them back", () => {
  const members = { Cy: { status: "left", removed: true } };
  const listed = (can) => people.lineUp(tableOf({ stage: "open", members, can })).map((row) => row.person.name);
  assert.deepEqual(listed([]), ["Ada", "Kit", "Bo"]);
  assert.deepEqual(listed(["lead"]), NAMES);
  assert.deepEqual(deedsFor(tableOf({ members, can: ["lead"] }), 3), ["bring_back"]);
});

test("a swap moves someone whom this device may move", () => {
  const table = tableOf({ own: [2] });
  assert.deepEqual(people.swapOf(table, 2, 0), { member: 2, seat: 0 });
  assert.deepEqual(people.swapOf(table, 0, 2), { member: 2, seat: 0 });
  assert.equal(people.swapOf(table, 0, 1), null);
  assert.deepEqual(people.swapOf(tableOf({ can: ["lead"] }), 1, 3), { member: 1, seat: 3 });
});

test("a name that is typed again finds its owner", () => {
  const table = tableOf({ own: [], members: { Cy: { status: "left", removed: true } } });
  assert.deepEqual([" bo ", "Bob", "Cy"].map((name) => people.namesake(table, name)?.number), [2, undefined, undefined]);
});

test("a device that may confirm its own claim is asked, and does not wait for itself", () => {
  const part = (your_claim, can_answer) => people.partInClaim({ party: { your_claim, can_answer } }, 1);
  assert.deepEqual([part(1, [1]), part(1, []), part(2, [1]), part(null, [])], ["fetches", "waits", "confirms", null]);
});

test("someone removed from a night is not offered a fresh start without their points", () => {
  const tables = [tableOf(), tableOf({ night: null, status: "playing" }), tableOf({ night: null })];
  assert.deepEqual(tables.map((table) => people.mayJoin(table, true)), [false, false, true]);
  assert.ok(tables.every((table) => people.mayJoin(table, false)));
});
