/** A table on a device that is passed round: it covers a hand soon after its turn, or when asked. */

/** @import { Now, Part } from "../../table/part.js" */
/** @import { Visit } from "../state/types.js" */
import { say } from "../../../lib/device/speech.js";
import { h } from "../../../lib/dom.js";
import { withFullStop } from "../../../lib/language/formats.js";
import { t, tc } from "../../../lib/language/translate.js";
import { settings } from "../../../lib/settings.js";
import * as stored from "../../../lib/storage/stored.js";
import { isolated } from "../../../lib/words.js";
import { shareAmong } from "../../../net/languages.js";
import { namesOnDevice } from "../state/people.js";
import { COVERED, isPassedRound, isWantedByAnother, mayStay, moverHere, movers } from "../state/sight.js";
import { cover, lastLooks } from "./cover.js";

/** To see what you drew, and to make a call, which has three seconds. */
const LINGER_MS = 3200;
/** Where turns are hidden, nothing says that yours is over. */
const BLIND_LINGER_MS = 8000;

/** @implements {Part} */
export class SharedDevice {
  #timer = 0;
  #hasHadTurn = false;
  #isListening = false;
  /** The seat that the cover has asked for aloud. @type {number | undefined} */
  #named;
  #visit;

  /** @param {Visit} visit */
  constructor(visit) {
    this.#visit = visit;
  }

  /** @param {Now} now */
  cover(now) {
    const { table, view } = now;
    return isPassedRound(table) && table.seat === null && !view.is_over ? cover(this.#visit, now) : null;
  }

  /** @param {Now} now */
  buttons(now) {
    if (!isUncovered(now)) return null;
    const name = isolated(now.names.names[now.table.seat ?? 0]);
    const props = { "aria-label": t("Hide the cards of {name}", { name }), onclick: () => this.#hide(now.screen.now) };
    return h("button.gold.hide", props, tc("short button: hide my cards", "Hide"));
  }

  /** Everyone has been reading the summary. @param {Now} now */
  beforeDeal(now) {
    if (isWantedByAnother(now.table)) this.#hide(now);
  }

  /** @param {Now} now */
  shown(now) {
    const { table, view, names, isBehind } = now;
    const next = view.is_over ? undefined : moverHere(table);
    if (isUncovered(now)) this.#guard(now);
    else if (!isPassedRound(table)) {
      // With nothing to hide, the device just becomes whoever is to move.
      if (next && next.seat !== table.seat && !isBehind) this.#visit.look(next.guest);
    } else if (settings.speech && next && next.seat !== this.#named) say(withFullStop(t("Pass to {name}", { name: names.of(next.seat) })));
    this.#named = next?.seat;
    // A cover speaks to whoever is to take the device.
    if (!isBehind) shareAmong(namesOnDevice(table), table.seats[table.seat ?? next?.seat ?? -1]?.name ?? undefined);
  }

  /** @param {Now} now */
  #guard({ table, view, screen }) {
    if (!this.#isListening) {
      const changed = () => document.hidden && this.beforeDeal(screen.now);
      document.addEventListener("visibilitychange", changed, { signal: screen.signal });
      this.#isListening = true;
    }
    const hasMoved = table.log.some((entry) => entry.kind === "move" && entry.seat === table.seat);
    const isBlind = view.to_move === null;
    this.#hasHadTurn ||= movers(view).includes(table.seat) || (hasMoved && !table.fresh);
    const stays = mayStay(table, this.#hasHadTurn);
    if (stays || (isBlind && hasMoved)) this.#timer = (clearTimeout(this.#timer), 0);
    // After the updates, so as not to cut into a round's summary.
    const hideIfDue = () => screen.afterUpdates(() => this.#timer && this.#hide(screen.now));
    if (!stays) this.#timer ||= setTimeout(hideIfDue, isBlind ? BLIND_LINGER_MS : LINGER_MS);
  }

  /** @param {Now} now */
  #hide(now) {
    const { id, seat, log_length } = now.table;
    if (now.screen.signal.aborted || !isUncovered(now)) return;
    stored.looks.set({ table: id, at: { ...lastLooks(id), [`${seat}`]: log_length } });
    this.#visit.look(COVERED);
  }
}

/** @param {Now} now */
function isUncovered({ table, view }) {
  return isPassedRound(table) && table.seat !== null && !view.is_over;
}
