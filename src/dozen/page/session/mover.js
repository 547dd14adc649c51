/** Makes the viewer's moves: stages them, sends them, and stages them again after an interruption. */

/** @import { LiveGame } from "../screens/table/game.js" */
/** @import { Choice, Entry, Table } from "../lib/types.js" */
import { reasonOf } from "../net/api.js";
import { isMyTurn } from "../lib/device/alerts.js";
import { needlessChoice } from "./turn.js";

export class Mover {
  #acting = false;
  /** The version that holds the player's latest moves. */
  #awaited = 0;
  /** Staged moves that another's move, a lost connection or a reload came between. @type {string[]} */
  #interrupted = [];

  /** @param {LiveGame} game */
  constructor(game) {
    this.game = game;
  }

  /** Whether a move of the player's is on its way, so that a second tap must not make another. */
  get isBusy() {
    return this.#acting || this.game.table.version < this.#awaited;
  }

  get isInterrupted() {
    return this.#interrupted.length > 0;
  }

  /** The moves that the player has chosen and not sent. */
  get unsent() {
    return this.isInterrupted ? this.#interrupted : this.game.turn.moves;
  }

  /** @param {Choice} choice @param {string} [words] */
  make(choice, words) {
    if (choice.ends_batch || words) this.send([choice.move], words);
    else this.stage([choice.move]);
    const { table, view } = this.game;
    const debtor = choice.role === "catch" ? view.owes_call : null;
    if (debtor !== null && !table.seats[debtor].bot)
      this.game.tell(`Your catch counts unless {${debtor}} calls in the next moment…`, false);
  }

  /** @param {string[]} moves @param {string} [words] */
  send(moves, words) {
    const { turn, table, unsent } = this.game;
    this.#act(async () => {
      this.#awaited = await turn.send(moves, table.version, words);
      if (words) unsent.keep({ words: "" });
    });
  }

  /** Show moves that are not sent yet, unless they leave nothing to decide. @param {string[]} moves */
  stage(moves) {
    const { game } = this;
    const { turn, hint, table } = game;
    this.#act(async () => {
      const preview = await turn.preview(moves).finally(() => (this.#interrupted = []));
      const news = preview.log.slice(turn.log.length);
      turn.staged.push(preview);
      await game.board.stage.play(news, preview.view, game.tempo);
      game.hints.carryOn(hint, moves);
      const needless = needlessChoice(preview.view);
      if (needless) this.#awaited = await turn.send([needless.move], table.version);
    });
  }

  /** Go back to when only so many taps were staged. @param {number} count */
  unstage(count) {
    const { turn, board, table, hints } = this.game;
    const { stage } = board;
    if (!turn.staged.length) return;
    const undone = turn.keep(count).map((entry) => entry.n);
    stage.log = stage.log.filter((entry) => !undone.includes(entry.n));
    stage.view = turn.staged.at(-1)?.view ?? table.view;
    hints.clear();
  }

  /**
   * Take the staged moves off the table, to be staged again if `table` leaves them meant.
   * @param {Table} table
   * @param {{moves: string[], seen: number}} [chosen] the moves, and the log's length at the time
   */
  setAside(table, chosen = { moves: this.unsent, seen: this.game.table.log_length }) {
    const { log, log_length, seat } = table;
    /** @param {Entry} entry */
    const endsIt = (entry) =>
      entry.kind === "round" || (entry.kind === "move" && entry.seat === seat);
    const isAllKnown = (log[0]?.n ?? log_length) <= chosen.seen && chosen.seen <= log_length;
    const isMeant = isAllKnown && !log.some((entry) => entry.n >= chosen.seen && endsIt(entry));
    const isSent = this.#awaited > Math.max(this.game.table.version, 0);
    this.#interrupted = isMeant && !isSent ? chosen.moves : [];
    this.unstage(0);
  }

  /** Once the table is up to date: stage again what was interrupted, or skip a needless prompt. */
  resume() {
    const { view } = this.game;
    const needless = needlessChoice(view);
    if (!isMyTurn(view)) this.#interrupted = [];
    else if (this.isInterrupted) this.stage(this.#interrupted);
    else if (needless) this.make(needless);
  }

  /** @param {() => Promise<void>} action */
  #act(action) {
    const { game } = this;
    if (this.isBusy) return;
    this.#acting = true;
    game.hints.clear();
    game.picking.clear();
    game.tell("", false);
    const refused = (/** @type {unknown} */ error) => {
      game.taps.drop();
      game.tell(reasonOf(error), true);
    };
    const attempt = () =>
      action()
        .catch(refused)
        .finally(() => (this.#acting = false));
    // Off turn, a move is a race, and must not wait for the animations before it.
    if (isMyTurn(game.view)) game.queue.add(attempt);
    else attempt().then(() => game.queue.afterEach());
  }
}
