/**
 * Several people on one device. It looks through one seat at a time, and between turns through
 * none, so that a covered hand is not even sent to the page.
 */

/** @import { LiveGame } from "../../table/game.js" */
/** @import { Visit } from "../visit.js" */
/** @import { Entry, Table, View } from "../../../lib/types.js" */
import { say } from "../../../session/speech.js";
import { h, patch } from "../../../lib/dom.js";
import { settings } from "../../../lib/settings.js";
import { recall, remember, THIS_TAB } from "../../../lib/storage.js";
import { isolated } from "../../../lib/words.js";
import { cover } from "./cover.js";

const COVERED = "covered";
/** To see what you drew, and to make a call, which has three seconds. */
const LINGER_MS = 3200;
/** Where turns are hidden, nothing says that yours is over. */
const BLIND_LINGER_MS = 8000;

/** @typedef {{guest: number, seat: number}} Sharer */

export class Sharing {
  /** The guest whose seat is on show. It is never kept, so a reload covers. @type {number | "covered" | null} */
  #sight = null;

  /** @param {Visit} visit */
  constructor(visit) {
    this.visit = visit;
  }

  reset() {
    this.#sight = null;
  }

  /** Whether this table must not be drawn, since the device has gone to look from elsewhere. @param {Table} table */
  turnsAway(table) {
    const [first, second] = sharers(table);
    if (this.#sight !== null || !table.view || !first) return false;
    if (second && hasHands(table.view)) this.#look(COVERED);
    else if (table.seat === null) this.#look(first.guest);
    return this.#sight !== null;
  }

  /** Returns whether the game's device is shared. @param {LiveGame} game */
  attend(game) {
    if (sharers(game.table).length < 2) return false;
    if (!hasHands(game.view)) this.#followTurns(game);
    else if (game.table.seat === null) this.#drawCover(game);
    else this.#guard(game, game.table.seat);
    return true;
  }

  /** @param {number | "covered"} sight */
  #look(sight) {
    this.#sight = sight;
    this.visit.connect(this.visit.api.as(sight));
  }

  /** With nothing to hide, the device just becomes whoever is to move. @param {LiveGame} game */
  #followTurns(game) {
    game.watchers.push(() => {
      const next = moverHere(game.table);
      const isBehind = game.queue.length > 1;
      if (next && next.seat !== game.table.seat && !isBehind && game.api === this.visit.api)
        this.#look(next.guest);
    });
  }

  /** @param {LiveGame} game */
  #drawCover(game) {
    const { board } = game;
    const element = h("section.hand-cover", { "aria-label": "The cards are covered" });
    const { controls } = board.director;
    board.main.append(element);
    board.director.controls = (scene) => {
      const { table } = game;
      const next = moverHere({ ...table, view: scene.view });
      const since = next ? (lastLooks(table)[next.seat] ?? 0) : Infinity;
      const missed = board.stage.log.filter((entry) => entry.n >= since);
      element.hidden = scene.view.is_over;
      board.main.classList.toggle("covered", !element.hidden);
      patch(
        element,
        ...cover(game, sharers(table), next, missed, ({ guest }) => this.#look(guest)),
      );
      return element.hidden ? controls(scene) : [];
    };
    /** @type {number | undefined} */
    let named;
    game.watchers.push(() => {
      const seat = game.view.is_over ? undefined : moverHere(game.table)?.seat;
      if (settings.speech && seat !== undefined && seat !== named)
        say(`Pass to ${game.names.of(seat)}.`);
      named = seat;
    });
  }

  /** Cover a hand soon after its turn, or when asked. @param {LiveGame} game @param {number} seat */
  #guard(game, seat) {
    const { director } = game.board;
    const { buttons } = director;
    const name = isolated(game.table.seats[seat].name ?? "");
    let [timer, hasMoved] = [0, false];
    const hide = () => {
      if (game.signal.aborted || game.view.is_over) return;
      remember(
        "looks",
        { table: game.table.id, at: { ...lastLooks(game.table), [seat]: game.table.log_length } },
        THIS_TAB,
      );
      window.speechSynthesis?.cancel();
      this.visit.clear(
        h("main.covering", null, h("p", { role: "status" }, "The cards are covered.")),
      );
      this.#look(COVERED);
    };
    const props = { "data-key": "hide", "aria-label": `Hide the cards of ${name}`, onclick: hide };
    director.buttons = () => [
      !game.view.is_over && h("button.gold.hide", props, "Hide"),
      ...buttons(),
    ];
    game.beforeDeal = hide; // everyone has been reading the summary
    document.addEventListener("visibilitychange", () => document.hidden && hide(), {
      signal: game.signal,
    });
    game.watchers.push(() => {
      const { table } = game;
      const isOwn = (/** @type {Entry} */ entry) => entry.kind === "move" && entry.seat === seat;
      const isToMove = movers(table.view).includes(seat);
      hasMoved ||= isToMove || (!table.fresh && table.log.some(isOwn));
      const isBlind = table.view.to_move === null;
      const mayStay = isToMove || table.slip?.state === "asked" || !(hasMoved || moverHere(table));
      if (mayStay || (isBlind && table.log.some(isOwn))) timer = (clearTimeout(timer), 0);
      // By way of the queue, so as not to cut into a round's summary.
      const hideIfDue = () => game.queue.add(async () => void (timer && hide()));
      if (!mayStay) timer ||= setTimeout(hideIfDue, isBlind ? BLIND_LINGER_MS : LINGER_MS);
    });
  }
}

/** The players on this device. @param {Table} table */
export function sharers({ device }) {
  return /** @type {Sharer[]} */ (device.filter(({ seat }) => seat !== null));
}

/** @param {View | null} view */
function movers(view) {
  return view?.waiting_for ?? [view?.to_move];
}

/** @param {Table} table */
function moverHere(table) {
  return sharers(table).find(
    ({ seat }) => movers(table.view).includes(seat) && !table.seats[seat].stand_in,
  );
}

/** @param {View} view */
function hasHands(view) {
  return view.zones.some((zone) => zone.layout === "fan");
}

/** By seat: the log's length when they last saw their cards. @param {Table} table @returns {Record<number, number>} */
function lastLooks({ id }) {
  const { table, at } = recall("looks", { table: "", at: {} }, THIS_TAB);
  return table === id ? at : {};
}
