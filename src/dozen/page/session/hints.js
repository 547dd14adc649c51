/** The hint on show, which lasts while the player follows it. */

/** @import { LiveGame } from "../screens/table/game.js" */
/** @import { Hint, View } from "../lib/types.js" */
import { reasonOf } from "../net/api.js";

export class Hints {
  /** @type {Hint | null} */
  current = null;

  /** @param {LiveGame} game */
  constructor(game) {
    this.game = game;
  }

  async ask() {
    const { game } = this;
    const { moves } = game.turn;
    const { version } = game.table;
    game.picking.clear();
    game.tell("Thinking…", false, Infinity);
    const thinking = game.message;
    try {
      const staged = new URLSearchParams(moves.map((move) => ["staged", move]));
      /** @type {Hint} */
      const hint = await game.api.get(`hint?${staged}`);
      const stillFits = hint.version === game.table.version && `${moves}` === `${game.turn.moves}`;
      if (stillFits && !game.isBusy) this.current = hint;
    } catch (error) {
      // If play has moved on meanwhile, the question has lapsed.
      const isStillAsked = game.message === thinking && game.table.version === version;
      if (isStillAsked) game.tell(`No hint this time. ${reasonOf(error)}`, true);
    }
    if (game.message === thinking) game.tell("", false);
    else game.draw();
  }

  clear() {
    this.current = null;
  }

  /**
   * Show what is left of a hint, if `moves` began it.
   * @param {Hint | null} hint
   * @param {string[]} moves
   */
  carryOn(hint, moves) {
    if (!hint || hint.moves.length < 2 || `${moves}` !== hint.moves[0]) return;
    const { turn, table } = this.game;
    const before = turn.staged.at(-2)?.view ?? table.view;
    const made = before?.choices.find((choice) => choice.move === moves[0]);
    const cards = hint.cards.slice(made?.cards.length);
    this.current = { ...hint, moves: hint.moves.slice(1), cards };
  }

  /** All the hint's cards and its next place, or else the next step of a suggestion. @param {View} view */
  lit(view) {
    const [move] = this.current?.moves ?? view.suggestion;
    const next = view.choices.find((choice) => choice.move === move);
    return next ? { cards: this.current?.cards ?? next.cards, zone: next.zone } : null;
  }
}
