/** Brings the board from one update of the table to the next. */

/** @import { LiveGame } from "../screens/table/game.js" */
/** @import { Entry, Table, View } from "../lib/types.js" */
import { reasonOf } from "../net/api.js";
import { beforeTheDeal } from "../board/model.js";
import { announce, announceTurn, isMyTurn } from "../lib/device/alerts.js";
import { showResult, showRound } from "../screens/table/summary.js";

/**
 * @param {LiveGame} game
 * @param {Table} table
 * @param {View} view
 * @returns {Promise<Entry[] | null>} the entries acted out, or null if no card or turn has changed
 */
export async function showUpdate(game, table, view) {
  const before = game.table;
  const isFirst = before.version < 0;
  const entries = table.version === before.version ? null : await actOut(game, table, view);
  if (game.signal.aborted) return null;
  game.table = { ...table, view };
  // A call that was armed while its turn was already on the way is made now.
  const owed = game.turn.armed && view.choices.find((choice) => choice.role === "call");
  if (owed || (isMyTurn(before.view) && !isMyTurn(view))) game.turn.armed = false;
  if (owed) game.choose(owed);
  announceTurn(view, isFirst ? null : before.view);
  const isAsked =
    table.rematch && !before.rematch && !table.device.some(({ seat }) => seat === table.rematch_by);
  if (isAsked) announce("Another game?", view.title);
  if (view.is_over && (isFirst || !before.view.is_over)) showResult(game);
  else if (isAsked && !document.querySelector("dialog:is(.won, .over)")) showResult(game);
  // Time to call is counted from when the player can see that they must.
  if (entries && table.seat !== null && view.owes_call === table.seat)
    game.api.post("shown", { version: table.version }).catch(reasonOf);
  return entries;
}

/** @param {LiveGame} game @param {Table} table @param {View} view */
async function actOut(game, table, view) {
  const entries = table.fresh ? startAfresh(game, table, view) : unseen(game, table);
  const endsTurn = (/** @type {Entry} */ entry) =>
    entry.kind === "round" || (entry.kind === "move" && entry.seat !== table.seat);
  // Where all choose at once, another's pick takes nothing from the player's own.
  const isStillChoosing =
    !table.fresh &&
    view.waiting_for?.some((seat) => seat === table.seat) &&
    !table.log.some((entry) => entry.kind === "move" && entry.seat === table.seat) &&
    isMyTurn(game.table.view);
  const isOvertaken = !view.race && !isStillChoosing && entries.some(endsTurn);
  if (table.fresh || (isOvertaken && !game.mover.unsent.length)) game.taps.drop();
  if (!isStillChoosing) game.hints.clear();
  await game.board.stage.play(entries, view, game.tempo, (round) =>
    showRound(game, round).then(game.beforeDeal),
  );
  if (!game.picking.candidates.length) game.picking.clear();
  if (!game.message?.isRefusal) game.message = null;
  if (table.timed_out) game.tell("Time ran out, so a bot played for you.", true);
  return entries;
}

/** The entries that staging has not shown. @param {LiveGame} game @param {Table} table */
function unseen({ turn, mover }, table) {
  const shown = turn.isCarriedOutBy(table.log) ? turn.keep(0).length : 0;
  mover.setAside(table);
  return table.log.slice(shown);
}

/**
 * Jump to a table that does not follow from the last. Returns the entries still worth acting out.
 * @param {LiveGame} game
 * @param {Table} table
 * @param {View} view
 */
function startAfresh(game, table, view) {
  const { log } = table;
  const { stage } = game.board;
  const isFirst = game.table.version < 0;
  const justDealt =
    isFirst && log[0]?.kind === "start" && log.every((entry) => entry.kind !== "move");
  game.mover.setAside(table, isFirst ? game.unsent.kept.turn : undefined);
  stage.log = [];
  stage.history = log[0]?.n > 0 ? () => game.api.history() : null;
  stage.view = justDealt ? beforeTheDeal(view) : view;
  if (!justDealt) stage.write(log);
  return justDealt ? log : [];
}
