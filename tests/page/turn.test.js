/** The turn machine and its session, under random taps, delays, refusals, reconnections and reloads. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Refusal } from "../../src/dozen/page/net/refusal.js";
import { Session } from "../../src/dozen/page/session/session.js";
import { chance } from "./browsers.js";
import { ToyTable } from "./toy_table.js";

const SEEDS = Number(process.env.SEEDS ?? 400);
const flush = () => new Promise(setImmediate);
globalThis.reportError = (error) => process.nextTick(() => assert.ifError(error));

/** A page at a toy table. Nothing happens on its network or its felt until a test lets it. */
class Page {
  host = new ToyTable();
  unsent = { turn: { moves: [], seen: 0, armed: false }, words: "" };
  /** On their way to the host; and answers and animations that have yet to finish. */
  requests = [];
  delays = [];
  told = [];
  sent = [];
  loads = 0;

  constructor() {
    this.load();
  }

  load() {
    this.session?.close();
    const show = (entries, view) => ([this.log, this.view] = [[...this.log, ...entries], view]);
    const session = new Session(this.unsent, {
      nonce: `${this.loads++}`,
      post: (route, body) =>
        new Promise((answer, refuse) => {
          if (route === "moves") this.sent.push(body);
          this.requests.push({ route, body, answer, refuse });
        }),
      keep: (unsent) => (this.unsent = structuredClone(unsent)),
      jump: ({ log, view }) => (([this.log, this.view] = [log, view]), this.jumped?.(), []),
      play: async (entries, view) => {
        if (entries.length) await new Promise((done) => this.delays.push(done));
        if (session === this.session) show(entries, view);
      },
      write: (entries) => show(entries, this.view),
      rewind: (entries, view) => ([this.log, this.view] = [this.log.filter((each) => !entries.includes(each)), view]),
      tell: (notice) => notice && this.told.push(notice),
      shown() {},
      changed() {},
    });
    [this.session, this.view, this.log] = [session, null, []];
    this.push(true);
  }

  get hand() {
    return this.view.zones[0].cards;
  }

  get isBehind() {
    return this.heard.version < this.host.version || this.heard.log_length < this.host.log.length;
  }

  /** Hear of all that has happened since the last time. */
  push(fresh = false) {
    this.heard = this.host.message(this.heard?.log_length, fresh);
    this.session.receive(this.heard);
  }

  /** @param {"answered" | "lost" | "answer lost"} fate */
  deliver(fate = "answered") {
    const request = this.requests.shift();
    if (!request) return;
    const { route, body, answer, refuse } = request;
    const unreached = () => refuse(new Refusal(`No answer to ${route}.`, 0));
    try {
      const outcome = fate !== "lost" && this.host[route](body);
      this.delays.push(fate === "answered" ? () => answer(outcome) : unreached);
    } catch (error) {
      this.delays.push(() => refuse(error));
    }
  }

  tap(move) {
    const { session, view } = this;
    if (move === "back") return session.take({ type: "back" });
    if (move === "draw") return session.take({ type: "zone", id: "stock" });
    if (this.hand.includes(move)) return session.take({ type: "card", key: `${move}/1`, name: move, confirm: false });
    return session.take({ type: "choice", choice: view.choices.find((each) => each.move === move) });
  }

  /** Let everything arrive. */
  async rest() {
    for (await flush(); this.requests.length || this.delays.length || this.isBehind; await flush()) {
      this.deliver();
      this.delays.shift()?.();
      if (this.isBehind) this.push();
    }
  }

  get made() {
    return this.host.made.map(({ move }) => move);
  }
}

async function seated() {
  const page = new Page();
  await page.rest();
  return page;
}

/** Taps at random, and keeps its own account of what it meant, from the felt alone. */
class Player {
  /** How often each move was meant, and in which turns. */
  meant = [];
  /** Cards that were tapped and must get laid: the turn, and whether they have been seen to go. */
  owed = new Map();

  constructor(page) {
    this.page = page;
    page.jumped = () => this.excuse(false);
  }

  tap(move) {
    const { view } = this.page;
    this.meant.push({ move, turn: view.turn });
    if (this.page.hand.includes(move) && !this.isEnding(view.turn)) this.owed.set(move, { turn: view.turn, isSeen: false });
    this.page.tap(move);
  }

  isEnding(turn) {
    return this.meant.some((each) => each.move === "done" && each.turn === turn);
  }

  /** A tap that has not shown yet can lapse for more reasons than a card that was seen to be laid. */
  excuse(evenIfSeen) {
    for (const [card, { isSeen }] of this.owed) if (evenIfSeen || !isSeen) this.owed.delete(card);
  }

  look() {
    const { page } = this;
    const told = page.told.splice(0);
    for (const { reason } of told) this.excuse(reason === "No answer to preview." || reason === "Illegal.");
    for (const [card, debt] of this.owed) debt.isSeen ||= page.view !== null && !page.hand.includes(card);
    return told;
  }

  checkNothingActedTwice() {
    const unused = [...this.meant];
    for (const { move, turn } of this.page.host.made) {
      const at = unused.findIndex((each) => each.move === move && (each.turn === turn || move === "knock"));
      // A turn with nothing left to decide ends by itself.
      assert.ok(at >= 0 || move === "done", `${move} in turn ${turn} was not meant`);
      if (at >= 0) unused.splice(at, 1);
    }
  }

  checkNothingWasLost() {
    const { page } = this;
    const { turn, mover } = page.host.game;
    for (const [card, debt] of this.owed) {
      const isStillItsTurn = debt.turn === turn && mover === 0;
      assert.ok(!isStillItsTurn || !page.hand.includes(card), `${card} was lost without a word`);
    }
  }
}

async function playAtRandom(seed) {
  const { below, pick } = chance(seed);
  const page = await seated();
  const player = new Player(page);
  const { host } = page;
  const tap = () => {
    if (!page.view) return;
    const { move } = pick(page.view.choices);
    player.tap(move);
    // An impatient finger means nothing more.
    if (!below(3)) page.tap(move);
  };
  const back = () => {
    player.excuse(true);
    page.tap("back");
  };
  const reload = () => {
    player.excuse(false);
    page.load();
  };
  const check = async () => {
    await page.rest();
    player.look();
    player.checkNothingWasLost();
    const { work, waiting, staged } = page.session.state;
    assert.deepEqual([work, waiting], [null, []]);
    const preview = host.preview({ moves: staged.at(-1)?.moves ?? [] });
    assert.deepEqual(page.view, preview.view);
    const lines = (log) => log.map(({ seat, move }) => `${seat} ${move}`).sort();
    assert.deepEqual(lines(page.log), lines([...host.log, ...preview.log]));
  };
  const happenings = [
    [10, tap],
    [12, () => page.deliver(pick([...Array(10).fill("answered"), "lost", "answer lost"]))],
    [18, () => page.delays.splice(below(page.delays.length), 1)[0]?.()],
    [8, () => page.isBehind && page.push()],
    [3, () => host.rivalPlays()],
    [2, () => host.rivalTalks()],
    [1, () => host.rivalTakesHint()],
    [1, () => below(2) || host.timeRunsOut()],
    [1, () => below(2) || page.push(true)],
    [1, () => below(2) || reload()],
    [1, () => below(2) || back()],
    [1, check],
  ].flatMap(([weight, happening]) => Array(weight).fill(happening));
  for (let steps = 0; steps < 250; steps++) {
    const happening = pick(happenings);
    if (happening === check) await check();
    else happening();
    await flush();
    player.look();
  }
  await check();
  player.checkNothingActedTwice();
  return host.made.length;
}

test("nothing acts twice, nothing meant is lost, and the felt ends as the host has it", async () => {
  let made = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    made += await playAtRandom(seed).catch((error) => assert.fail(`Seed ${seed}: ${error.stack}`));
  }
  assert.ok(made > 5 * SEEDS, `Only ${made} moves were made.`);
});

test("quick taps are judged in order, and a turn with nothing left to decide is sent whole", async () => {
  const page = await seated();
  for (const card of ["c3", "c3", "c1", "c1", "c0"]) page.tap(card);
  await page.rest();
  assert.deepEqual([page.sent.map(({ moves }) => moves), page.told], [[["c3", "c1", "c0", "done"]], []]);
});

test("Back takes one staged card back, and nothing is sent", async () => {
  const page = await seated();
  for (const move of ["c0", "c1", "back"]) page.tap(move);
  await page.rest();
  assert.deepEqual([page.hand, page.log.length, page.sent], [["c1", "c2", "c3", "c4"], 1, []]);
});

test("a staged turn outlasts a reload, but not the turn", async () => {
  const page = await seated();
  page.tap("c0");
  await page.rest();
  page.load();
  await page.rest();
  assert.ok(!page.hand.includes("c0"));
  page.host.timeRunsOut();
  page.host.rivalPlays();
  page.load();
  await page.rest();
  assert.ok(page.hand.includes("c0"));
});

test("a move that is tried again after its answer was lost acts once", async () => {
  const page = await seated();
  for (const fate of ["answer lost", "answered"]) {
    page.tap("knock");
    page.deliver(fate);
    page.delays.shift()();
    await flush();
  }
  await page.rest();
  page.tap("knock");
  await page.rest();
  assert.deepEqual([page.sent.length, page.made], [3, ["knock", "knock"]]);
});

test("an armed call goes with the move, or behind one that is already on its way", async () => {
  const page = await seated();
  page.session.take({ type: "arm" });
  page.tap("draw");
  assert.deepEqual(page.sent.pop().moves, ["draw", "call"]);

  const late = await seated();
  late.tap("draw");
  late.session.take({ type: "arm" });
  late.deliver();
  const owing = late.host.message(0, false);
  owing.view.choices.push({ move: "call", role: "call", cards: [], ends_batch: true });
  late.session.receive((late.heard = owing));
  await late.rest();
  assert.deepEqual(late.sent.map(({ moves }) => moves), [["draw"], ["call"]]);
});

test("free words are kept until the table has them", async () => {
  const page = await seated();
  const words = "Knock on a seven";
  page.session.take({ type: "words", words });
  for (const [fate, kept] of [["lost", words], ["answered", ""]]) {
    page.session.take({ type: "choice", choice: page.view.choices.at(-1), words });
    page.deliver(fate);
    await page.rest();
    assert.deepEqual([page.sent.at(-1).words, page.unsent.words], [words, kept]);
  }
});

test("a hint lasts while it is followed, and through the log's word of it", async () => {
  const page = await seated();
  const hint = { moves: ["c0", "c1", "done"], cards: ["c0", "c1"], version: 1 };
  page.session.take({ type: "hint", hint, staged: [] });
  page.host.rivalTakesHint();
  await page.rest();
  page.tap("c0");
  await page.rest();
  assert.deepEqual(page.session.state.hint, { ...hint, moves: ["c1", "done"], cards: ["c1"] });
  page.tap("c4");
  page.session.take({ type: "hint", hint, staged: [] });
  await page.rest();
  assert.equal(page.session.state.hint, null);
});
