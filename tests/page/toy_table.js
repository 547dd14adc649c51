/**
 * A host with a toy game, which keeps the real one's rules for versions, ids and previews.
 * Seat 0 lays up to three cards, which are staged, and then is done. It may draw, and call.
 */

import { Refusal } from "../../src/dozen/page/net/refusal.js";

export const MOST_LAID = 3;

const choice = (move, more) => ({ move, label: move, cards: [], zone: null, role: "", parts: [], ends_batch: true, ...more });

function viewOf({ hand, laid, mover, turn }) {
  const lays = laid < MOST_LAID ? hand.map((card) => choice(card, { cards: [card], zone: "pile", ends_batch: false })) : [];
  const own = [...lays, laid ? choice("done", { role: "done" }) : choice("draw", { zone: "stock" })];
  const zone = (id, layout, owner, cards) => ({ id, layout, owner, cards });
  return {
    turn,
    seat: 0,
    to_move: mover,
    owes_call: null,
    choices: [...(mover ? [] : own), choice("knock", { role: "talk" })],
    zones: [zone("hand", "fan", 0, hand), zone("stock", "stack", null, []), zone("pile", "stack", null, [])],
  };
}

function after(game, move) {
  if (!viewOf(game).choices.some((each) => each.move === move)) throw new Refusal("Illegal.", 422);
  if (move === "knock") return game;
  if (move === "draw") return { ...game, hand: [...game.hand, `c${game.dealt}`], dealt: game.dealt + 1 };
  if (move === "done") return { ...game, laid: 0, mover: 1 };
  return { ...game, hand: game.hand.filter((card) => card !== move), laid: game.laid + 1 };
}

export class ToyTable {
  game = { hand: ["c0", "c1", "c2", "c3", "c4"], dealt: 5, laid: 0, mover: 0, turn: 0 };
  version = 1;
  log = [];
  /** Each move that the page made, and in which turn. */
  made = [];
  #settledAt = 1;
  #receipts = new Map();

  message(since, fresh) {
    const seats = [{ bot: null }, { bot: null }];
    const { version, log } = this;
    return { version, seat: 0, seats, fresh, view: viewOf(this.game), log: log.slice(fresh ? 0 : since), log_length: log.length };
  }

  preview({ moves }) {
    const log = moves.map((move, at) => ({ n: this.log.length + at, kind: "move", seat: 0, move }));
    return { view: viewOf(moves.reduce(after, this.game)), log, version: this.version };
  }

  moves({ moves, version, request_id }) {
    if (this.#receipts.has(request_id)) return this.#receipts.get(request_id);
    if (version < this.#settledAt && `${moves}` !== "knock") throw new Refusal("Outdated.", 409);
    this.game = moves.reduce(after, this.game);
    this.made.push(...moves.map((move) => ({ move, turn: this.game.turn })));
    this.#record(0, moves, `${moves}` !== "knock");
    return this.#receipts.set(request_id, { version: this.version }).get(request_id);
  }

  rivalTalks() {
    this.#record(1, ["knock"], false);
  }

  rivalTakesHint() {
    this.log.push({ n: this.log.length, kind: "note", seat: 1 });
  }

  rivalPlays() {
    const { mover, turn, hand, dealt } = this.game;
    if (!mover) return;
    this.game = { ...this.game, mover: 0, turn: turn + 1, hand: [...hand, `c${dealt}`, `c${dealt + 1}`], dealt: dealt + 2 };
    this.#record(1, ["done"], true);
  }

  timeRunsOut() {
    if (this.game.mover) return;
    this.game = { ...this.game, laid: 0, mover: 1 };
    this.#record(0, ["pass"], true);
  }

  #record(seat, moves, settles) {
    for (const move of moves) this.log.push({ n: this.log.length, kind: "move", seat, move, role: move === "knock" ? "talk" : "" });
    this.version++;
    if (settles) this.#settledAt = this.version;
  }
}
