/** What meets someone who comes back: the game that waits, the stamp just earned, and the message to share. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { waitingAmong } from "../../src/dozen/page/screens/lobby/waiting.js";
import { levelStampedAt, nextStamp, stampsEarned } from "../../src/dozen/page/screens/passport/stamps.js";
import { chance, FakeStorage } from "./browsers.js";

// As much of a page as the module of words needs to load.
Object.assign(globalThis, {
  localStorage: new FakeStorage(),
  HTMLElement: class {},
  customElements: { define() {} },
  matchMedia: () => new EventTarget(),
  document: { documentElement: { dataset: {}, classList: { toggle() {} } } },
});
const { boast } = await import("../../src/dozen/page/screens/daily/boast.js");

const bots = [1, 2, 3, 4, 5].map((number) => ({ name: `level:${number}`, number }));
const catalogue = { bots, games: [{ id: "a", lesson: true }, { id: "b", lesson: true }, { id: "c" }] };

test("a friend who waits comes first however long ago, and a game alone only while it is fresh", () => {
  const hoursAgo = (hours, more) => ({ status: "playing", alone: true, your_turn: true, updated: -hours * 3600, ...more });
  const [fresh, stale, over] = [hoursAgo(1), hoursAgo(20), hoursAgo(0, { status: "over" })];
  const [friend, theirs] = [hoursAgo(90, { alone: false }), hoursAgo(90, { alone: false, your_turn: false })];
  assert.equal(waitingAmong([over, fresh, stale, friend], 0), friend);
  assert.equal(waitingAmong([over, fresh, theirs], 0), fresh);
  assert.equal(waitingAmong([over, stale, theirs], 0), undefined);
});

test("a result shows a stamp just when the passport gained one, and the next stamp is never one already held", () => {
  for (let seed = 0; seed < 40; seed++) {
    const { below } = chance(seed);
    const passport = {};
    for (let id = 0; id < 25; id++) {
      const [before, bot] = [stampsEarned(catalogue, passport, {}), bots[below(8)]];
      passport[id] = { game: "abc"[below(3)], won: Boolean(bot), beat: bot?.name };
      const earned = stampsEarned(catalogue, passport, {});
      assert.equal(levelStampedAt(`${id}`, catalogue, passport), earned > before ? bot.number : 0, `seed ${seed}`);
      const next = nextStamp(catalogue, passport, {});
      assert.equal(!next, earned === 15, `seed ${seed}`);
      if (!next?.bot) continue;
      const won = { game: next.game.id, won: true, beat: next.bot.name };
      assert.equal(stampsEarned(catalogue, { ...passport, won }, {}), earned + 1, `seed ${seed}`);
    }
  }
});

test("the message to share draws both places, and owns up to help", () => {
  const result = { title: "Twelve", players: 4, you: { place: 2 }, bot: { place: 4 }, versus: "ahead" };
  assert.deepEqual(boast("2027-01-03", { ...result, hints: 2 }, 4, "https://cards.example/#daily").split("\n"), [
    "Dozen 2027-01-03 · Twelve",
    "🙂 🟩🟩🟩⬜ 2nd 💡",
    "🤖 🟦⬜⬜⬜ 4th",
    "Ahead of the level 4 bot, with 2 hints",
    "🔥 4-day streak",
    "https://cards.example/#daily",
  ]);
  assert.match(boast("2027-01-03", { ...result, hints: 0 }, 1, null), /2nd\n.*\nAhead of the level 4 bot$/);
  assert.match(boast("2027-01-03", { ...result, bot_moved: true }, 1, null), /with moves made by a bot$/);
});
