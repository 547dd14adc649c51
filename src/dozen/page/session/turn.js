/**
 * The viewer's turn, as one machine: from a state and an event to a state and effects.
 *
 * Taps pick cards until they make a choice. A move that shows nothing new is staged against the
 * host's preview, and can be taken back. The move that ends the batch is sent with the staged ones.
 * One request is under way at a time, and taps made meanwhile wait for the table that it leads to.
 * An update takes staged moves off the table, and they are staged again if they are still meant.
 */

/** @import { Choice, Entry, Hint, Table, View } from "../lib/types.js" */
/** @import { Meaning, Miss, Picked } from "./picking.js" */
import { isAside, isMyTurn, isRacing, needlessChoice } from "../lib/view.js";
import { candidates, cardsInReach, isEmpty, isLike, NOTHING, tapCard, tapZone } from "./picking.js";

/** @typedef {Table & {view: View}} Dealt */

/**
 * @typedef {{type: "card", key: string, name: string, source?: string | null, confirm: boolean} | {type: "zone", id: string} |
 * {type: "choice", choice: Choice, words?: string} | {type: "back"} |
 * {type: "stage" | "send", moves: string[]}} Tap
 */

/**
 * Each update is a `table`, and then `shown` once it has been acted out. `idle` says that no more
 * are waiting. A preview is `previewed`, and then `staged` once it has been acted out.
 * @typedef {Tap | {type: "arm" | "shown" | "idle" | "staged" | "unpick"} | {type: "table", table: Dealt} |
 * {type: "words", words: string} | {type: "hint", hint: Hint, staged: string[]} |
 * {type: "previewed", id: number, view: View, log: Entry[], version: number} |
 * {type: "sent", id: number, version: number} | {type: "refused", id: number, reason: string}} Event
 */

/**
 * @typedef {Miss | {code: "too_late" | "armed"} | {code: "refused", reason: string} |
 * {code: "catch_held", seat: number}} Notice
 */

/**
 * A `send` that repeats a failed one has its `attempt`, so that the host acts on only one.
 * @typedef {{type: "preview", id: number, moves: string[]} |
 * {type: "send", id: number, attempt: number, moves: string[], version: number, words?: string} |
 * {type: "jump", table: Dealt, isFirst: boolean} | {type: "play", entries: Entry[], view: View} |
 * {type: "write", entries: Entry[]} | {type: "rewind", entries: Entry[], view: View} |
 * {type: "tell", notice: Notice | null}} Effect
 */

/**
 * What is under way. Its `moves` are all those that would be lost with it.
 * @typedef {{phase: "previewing", id: number, moves: string[], hint: Hint | null} |
 * {phase: "staging", moves: string[]} |
 * {phase: "interrupted", moves: string[], version: number} |
 * {phase: "sending", id: number, moves: string[], hasWords: boolean} |
 * {phase: "sent", moves: string[], version: number}} Work
 */

/**
 * @typedef {object} State
 * @property {Dealt | null} table the latest that has been shown
 * @property {Dealt | null} arriving the one being acted out
 * @property {boolean} isOvertaken whether that ends the turn which the waiting taps are for
 * @property {boolean} isIdle whether every update that has come is shown
 * @property {boolean} isNew whether play has moved on since a needless prompt was looked for
 * @property {number} seen the log's length at the latest update
 * @property {Picked} picked
 * @property {{moves: string[], view: View, news: Entry[]}[]} staged each step that can be taken back
 * @property {Work | null} work
 * @property {Tap[]} waiting
 * @property {string[]} targets what was tapped for the work and behind it; another tap there is impatience
 * @property {boolean} armed whether the call goes with the turn's moves
 * @property {string} words free text for a move, until the table has it
 * @property {Hint | null} hint
 * @property {number} requests
 * @property {{gist: string, number: number}} attempt the latest send
 */

/** What outlasts a reload. @typedef {{turn: {moves: string[], seen: number, armed: boolean}, words: string}} Unsent */

/** @param {Unsent} unsent @returns {State} */
export function start({ turn: { moves, seen, armed }, words }) {
  return {
    table: null,
    arriving: null,
    isOvertaken: false,
    isIdle: false,
    isNew: false,
    seen,
    picked: NOTHING,
    staged: [],
    work: { phase: "interrupted", moves, version: 0 },
    waiting: [],
    targets: [],
    armed,
    words,
    hint: null,
    requests: 0,
    attempt: { gist: "", number: 0 },
  };
}

/** @param {State} before @param {Event} event */
export function step(before, event) {
  const next = new Step(before);
  next.take(event);
  next.settle();
  return { state: next.state, effects: next.effects };
}

/** @param {State} state @returns {Unsent} */
export function unsentIn(state) {
  const { work, seen, armed, words } = state;
  return { turn: { moves: work?.moves ?? stagedMoves(state), seen, armed }, words };
}

/** @param {State} state */
export function stagedMoves({ staged }) {
  return staged.at(-1)?.moves ?? [];
}

/** Whether a staged move was the player's own, and not a needless one made for them. @param {State} state */
export function canUnstage({ staged, table }) {
  return staged.length > (table && needlessChoice(table.view) ? 1 : 0);
}

/** Whether a card is picked, or its tap is being dealt with. @param {State} state @param {string} key */
export function holds({ picked, targets }, key) {
  return picked.cards.some((card) => card.key === key) || targets.includes(`card ${key}`);
}

/** One step's work on its own copy of the state. It replaces that copy's values, and changes none. */
class Step {
  /** @type {Effect[]} */
  effects = [];

  /** @param {State} before */
  constructor(before) {
    this.state = { ...before };
  }

  /** Only read once there is one, since taps wait until then. */
  get table() {
    return /** @type {Dealt} */ (this.state.table);
  }

  get view() {
    return this.state.staged.at(-1)?.view ?? this.table.view;
  }

  /** Whether a tap would be judged by a table that is about to go. */
  get isBusy() {
    const { work, table, arriving } = this.state;
    return Boolean(work || !table || arriving?.fresh || arriving?.log.some((entry) => endsTurn(entry, arriving)));
  }

  /** @param {Event} event */
  take(event) {
    const { state } = this;
    const { work } = state;
    switch (event.type) {
      case "table":
        return this.arrive(event.table);
      case "shown":
        return this.land();
      case "idle":
        state.isIdle = true;
        return;
      case "previewed":
        if (work?.phase === "previewing" && work.id === event.id) this.stagePreview(work, event);
        return;
      case "staged":
        if (work?.phase !== "staging") return;
        state.work = null;
        return this.skipNeedless();
      case "sent":
        if (work?.phase !== "sending" || work.id !== event.id) return;
        if (work.hasWords) state.words = "";
        state.work = { phase: "sent", moves: [], version: event.version };
        return;
      case "refused":
        if (work && "id" in work && work.id === event.id) this.refuse(work, event.reason);
        return;
      case "arm":
        state.armed = !state.armed;
        return this.tell(state.armed ? { code: "armed" } : null);
      case "words":
        state.words = event.words;
        return;
      case "unpick":
        state.picked = NOTHING;
        return;
      case "hint":
        if (work || state.arriving || event.hint.version !== state.table?.version) return;
        if (same(event.staged, stagedMoves(state))) state.hint = event.hint;
        return;
      default:
        return this.offer(event);
    }
  }

  /** After every event: finish or take up the work if it can be, and then the taps behind it. */
  settle() {
    const { state } = this;
    const { work, table } = state;
    if (!table || state.arriving) return;
    if (work?.phase === "sent" && table.version >= work.version) state.work = null;
    if (work?.phase === "interrupted" && table.version >= work.version && state.isIdle) {
      state.work = null;
      if (offered(table.view, work.moves[0])) this.stage(work.moves);
      else this.dropTaps({ code: "too_late" });
    }
    if (state.work) return;
    if (state.isNew && state.isIdle) {
      state.isNew = false;
      if (isMyTurn(this.view)) this.skipNeedless();
      if (state.work) return;
    }
    if (!isMyTurn(this.view) && !isRacing(this.view)) this.dropTaps();
    const { waiting } = state;
    [state.waiting, state.targets] = [[], []];
    for (const tap of waiting) this.offer(tap);
  }

  // Taps

  /** @param {Tap} tap */
  offer(tap) {
    const { state } = this;
    const target = targetOf(tap);
    if (state.targets.includes(target)) return;
    if (this.isBusy) state.waiting = [...state.waiting, tap];
    else this.act(tap);
    // After Back, a second tap on a card is meant.
    if (this.isBusy) state.targets = tap.type === "back" ? [target] : [...state.targets, target];
  }

  /** @param {Tap} tap */
  act(tap) {
    const { state, view } = this;
    switch (tap.type) {
      case "card": {
        // The second of two like cards takes the first one's key, once that is played.
        const alike = cardsInReach(view).filter((card) => isLike(card, tap));
        const card = alike.find(({ key }) => key === tap.key) ?? alike.at(-1);
        return card && this.follow(tapCard(view, state.picked, card, tap.confirm));
      }
      case "zone": {
        const zone = view.zones.find(({ id }) => id === tap.id);
        return zone && this.follow(tapZone(view, state.picked, zone));
      }
      case "choice": {
        const choice = offered(view, tap.choice.move);
        return choice ? this.make(choice, tap.words) : this.tell({ code: "too_late" });
      }
      case "back":
        if (isEmpty(state.picked) && canUnstage(state)) this.unstage(state.staged.length - 1);
        state.picked = NOTHING;
        return this.tell(null);
      default:
        if (tap.moves.length && !offered(view, tap.moves[0])) return this.tell({ code: "too_late" });
        return tap.type === "send" ? this.send(tap.moves) : this.stage(tap.moves);
    }
  }

  /** @param {Meaning} meaning */
  follow(meaning) {
    if ("choice" in meaning) return this.make(meaning.choice);
    if ("miss" in meaning) return this.tell(meaning.miss);
    this.state.picked = meaning.picked;
    return this.tell(null);
  }

  /** Forget the taps that were meant for a turn which has ended. @param {Notice} [notice] */
  dropTaps(notice) {
    const { state } = this;
    const dropped = state.waiting.filter((tap) => tap.type !== "choice" || !isAside(tap.choice));
    state.waiting = state.waiting.filter((tap) => !dropped.includes(tap));
    state.targets = state.targets.filter((target) => !dropped.map(targetOf).includes(target));
    if (!notice) return;
    // After being told, a second tap on the same thing is meant.
    state.targets = state.waiting.map(targetOf);
    this.tell(notice);
  }

  // Moves

  /** @param {Choice} choice @param {string} [words] */
  make(choice, words) {
    const debtor = choice.role === "catch" ? this.view.owes_call : null;
    if (choice.ends_batch || words) this.send([choice.move], words);
    else this.stage([choice.move]);
    if (debtor !== null && !this.table.seats[debtor].bot) this.tell({ code: "catch_held", seat: debtor });
  }

  skipNeedless() {
    const needless = needlessChoice(this.view);
    if (!needless) return;
    if (this.state.staged.length) this.send([needless.move]);
    else this.make(needless);
  }

  /** @param {string[]} more */
  stage(more) {
    const { state } = this;
    const moves = [...stagedMoves(state), ...more];
    const hint = restOf(state.hint, more, this.view);
    const id = this.begin();
    state.work = { phase: "previewing", id, moves, hint };
    this.effects.push({ type: "preview", id, moves });
  }

  /** @param {string[]} more @param {string} [words] */
  send(more, words) {
    const { state } = this;
    const { version } = this.table;
    const moves = [...stagedMoves(state), ...more];
    if (state.armed && moves.at(-1) !== "call") moves.push("call");
    const id = this.begin();
    const gist = JSON.stringify([moves, version, words]);
    if (gist !== state.attempt.gist) state.attempt = { gist, number: id };
    state.work = { phase: "sending", id, moves: stagedMoves(state), hasWords: Boolean(words) };
    this.effects.push({ type: "send", id, attempt: state.attempt.number, moves, version, words });
  }

  /** @returns {number} the new request's id */
  begin() {
    const { state } = this;
    [state.hint, state.picked] = [null, NOTHING];
    this.tell(null);
    return ++state.requests;
  }

  /** @param {Work & {phase: "previewing"}} work @param {Event & {type: "previewed"}} preview */
  stagePreview({ moves, hint }, { view, log, version }) {
    const { state } = this;
    if (version !== this.table.version) {
      // It is of another table than the one on show, so it is asked for again when they agree.
      this.unstage(0);
      state.work = { phase: "interrupted", moves, version };
      return;
    }
    const news = log.slice(state.staged.flatMap((each) => each.news).length);
    state.staged = [...state.staged, { moves, view, news }];
    [state.work, state.hint] = [{ phase: "staging", moves }, hint];
    this.effects.push({ type: "play", entries: news, view });
  }

  /** Go back to when only so many steps were staged. @param {number} count */
  unstage(count) {
    const { state } = this;
    const undone = state.staged.slice(count);
    if (!undone.length) return;
    [state.staged, state.hint] = [state.staged.slice(0, count), null];
    this.effects.push({ type: "rewind", entries: undone.flatMap((each) => each.news), view: this.view });
  }

  /** The moves staged before a refused one stay, or come back. @param {Work} work @param {string} reason */
  refuse({ phase, moves }, reason) {
    const { state } = this;
    const isTakenOff = phase === "sending" && moves.length > 0 && !state.staged.length;
    state.work = isTakenOff ? { phase: "interrupted", moves, version: 0 } : null;
    this.dropTaps({ code: "refused", reason });
  }

  // Updates

  /** @param {Dealt} table */
  arrive(table) {
    const { state } = this;
    const { table: before, work } = state;
    const isFresh = !before || Boolean(table.fresh);
    const isMeant = leavesMeant(table, state.seen, isFresh);
    if (!before) state.armed &&= state.seen === table.log_length;
    state.isOvertaken = !before || (isFresh && !isMeant) || overtakes(table, state.seen, before.view);
    [state.arriving, state.isIdle, state.seen] = [table, false, table.log_length];
    if (!isFresh && table.version === before?.version) {
      this.effects.push({ type: "write", entries: table.log });
      return;
    }
    const chosen = unsentIn(state).turn.moves;
    const moves = isMeant ? chosen : [];
    const shown = state.staged.flatMap((each) => each.news);
    const isCarriedOut = !isFresh && beginsWith(table.log, shown);
    if (isCarriedOut) state.staged = [];
    else this.unstage(0);
    const entries = table.log.slice(isCarriedOut ? shown.length : 0);

    if (work?.phase === "sending") state.work = { ...work, moves };
    else if (work?.phase !== "sent") {
      const version = work?.phase === "interrupted" ? work.version : 0;
      state.work = moves.length ? { phase: "interrupted", moves, version } : null;
      if (before && chosen.length && !isMeant && !isCarriedOut) this.dropTaps({ code: "too_late" });
    }
    // Where all choose at once, another's pick takes nothing from the player's own.
    const isStillChoosing =
      before && isMeant && isMyTurn(before.view) && table.view.waiting_for?.some((seat) => seat === table.seat);
    if (isFresh || !isStillChoosing) state.hint = null;
    state.isNew = true;
    this.effects.push(isFresh ? { type: "jump", table, isFirst: !before } : { type: "play", entries, view: table.view });
  }

  land() {
    const { state } = this;
    const { table: before, arriving: table } = state;
    if (!table) return;
    [state.table, state.arriving] = [table, null];
    if (state.isOvertaken) this.dropTaps();
    const held = cardsInReach(this.view).map(({ key }) => key);
    const isStillHeld = state.picked.cards.every(({ key }) => held.includes(key));
    if (!isStillHeld || !candidates(this.view, state.picked).length) state.picked = NOTHING;
    // A call that was armed while its turn was already on the way is made now.
    const owed = state.armed && table.view.choices.find((choice) => choice.role === "call");
    if (owed || (before && isMyTurn(before.view) && !isMyTurn(table.view))) state.armed = false;
    if (owed) this.offer({ type: "choice", choice: owed });
  }

  /** @param {Notice | null} notice */
  tell(notice) {
    this.effects.push({ type: "tell", notice });
  }
}

/** @param {Tap} tap */
function targetOf(tap) {
  if (tap.type === "card") return `card ${tap.key}`;
  if (tap.type === "zone") return `zone ${tap.id}`;
  return tap.type === "choice" ? `move ${tap.choice.move}` : tap.type;
}

/** @param {View} view @param {string} move */
function offered(view, move) {
  return view.choices.find((choice) => choice.move === move);
}

/** @param {Entry} entry @param {Dealt} table */
function endsTurn(entry, table) {
  return entry.kind === "round" || (entry.kind === "move" && entry.seat === table.seat && !isAside(entry));
}

/**
 * Whether moves chosen when the log had `seen` entries are still for this turn.
 * @param {Dealt} table
 * @param {number} seen
 * @param {boolean} isFresh
 */
function leavesMeant(table, seen, isFresh) {
  const { log, log_length } = table;
  const isAllKnown = !isFresh || ((log[0]?.n ?? log_length) <= seen && seen <= log_length);
  return isAllKnown && !log.some((entry) => entry.n >= seen && endsTurn(entry, table));
}

/**
 * Whether the round has ended, or another has played since the viewer's turn did. In a race nobody waits for a turn.
 * @param {Dealt} table
 * @param {number} seen
 * @param {View} before
 */
function overtakes({ log, seat, view }, seen, before) {
  const news = log.filter((entry) => entry.n >= seen);
  const movers = news.flatMap((entry) => (entry.kind === "move" && !isAside(entry) ? [entry.seat] : []));
  const own = isMyTurn(before) ? movers.findIndex((mover) => mover === seat) : 0;
  const isPassed = own >= 0 && movers.slice(own).some((mover) => mover !== seat);
  return (isPassed && !view.race) || news.some((entry) => entry.kind === "round");
}

/** @param {Entry[]} log @param {Entry[]} staged */
function beginsWith(log, staged) {
  const gist = (/** @type {Entry} */ entry) => (entry.kind === "move" ? `${entry.seat} ${entry.move}` : entry.kind);
  return staged.length > 0 && same(log.slice(0, staged.length).map(gist), staged.map(gist));
}

/** What is left of a hint, if `moves` begin it. @param {Hint | null} hint @param {string[]} moves @param {View} view */
function restOf(hint, moves, view) {
  if (!hint || hint.moves.length < 2 || !same(moves, hint.moves.slice(0, 1))) return null;
  return { ...hint, moves: hint.moves.slice(1), cards: hint.cards.slice(offered(view, moves[0])?.cards.length) };
}

/** @param {string[]} some @param {string[]} others */
function same(some, others) {
  return some.length === others.length && some.every((each, at) => each === others[at]);
}
