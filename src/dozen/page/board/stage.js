/** Shows a view, and acts out the log entries that lead to the next one. */

/** @import { Happening } from "./model/moments.js" */
/** @import { Entry, RoundEnd, Transfer, View } from "../lib/types.js" */
import { reasonOf } from "../net/api.js";
import { toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { isStill } from "../lib/settings.js";
import { climb, sound } from "../lib/device/sounds.js";
import { celebrate, tally } from "./banners.js";
import { Finder, fly } from "./flight.js";
import { worthALine } from "./model/lines.js";
import { Moments, threatIn } from "./model/moments.js";
import { beforeTheDeal, isTransfer, settled, stepsOf, transfer } from "./model/transfers.js";

const FLIGHT_MS = 380;
const GAP_MS = 75;
const LONGEST_WAVE_MS = 800;
const LOOK_MS = 650;
const BUBBLE_MS = 2200;
const MOST_FLYING = 8; // of one transfer

export class Stage {
  /** Where cards fly. */
  air = h("div.air");
  /** The entries with something to say. @type {Entry[]} */
  log = [];
  /** Gives the whole log, when this one has only its end. @type {(() => Promise<Entry[]>) | null} */
  history = null;
  /** @type {Map<number, string>} */
  bubbles = new Map();
  /** @type {Map<number, number>} */
  #bubbleTimers = new Map();
  /** Told of each big moment, as it is shown. @type {(moment: Happening) => void} */
  onMoment = () => {};
  /** What all times are multiplied by, while the player is hurrying the bots. */
  haste = 1;
  #moments = new Moments();
  #landsAt = 0;

  /**
   * @param {HTMLElement} root
   * @param {View} view
   * @param {() => void} draw
   */
  constructor(root, view, draw) {
    this.root = root;
    this.view = view;
    this.draw = draw;
  }

  /** @param {Entry[]} entries */
  write(entries) {
    this.log = worthALine([...this.log, ...entries]);
  }

  /** Take back entries that were acted out. @param {Entry[]} entries @param {View} view from before them */
  rewind(entries, view) {
    this.log = this.log.filter((entry) => !entries.includes(entry));
    this.view = view;
    this.#moments.forget();
  }

  /** Fetch what came before the log's first entry, if that is missing. */
  async recall() {
    const { history } = this;
    this.history = null;
    const entries = await history?.().catch((error) => toast(reasonOf(error)));
    if (!entries) return;
    const first = this.log.at(0)?.n ?? 0;
    this.log = worthALine([...entries.filter((entry) => entry.n < first), ...this.log]);
    this.draw();
  }

  /** @param {number} seat @param {string} text */
  say(seat, text) {
    clearTimeout(this.#bubbleTimers.get(seat));
    this.bubbles.set(seat, text);
    const pop = () => this.bubbles.delete(seat) && this.draw();
    this.#bubbleTimers.set(seat, setTimeout(pop, Math.max(BUBBLE_MS, text.length * 70)));
  }

  /**
   * Act out `entries`, and end on `next`, which the caller then draws. It does not wait for the
   * last cards to land, so that the player need not either.
   * @param {Entry[]} entries
   * @param {View} next
   * @param {number} tempo what all times are multiplied by; 0 shows only the outcome
   * @param {(round: RoundEnd) => Promise<void>} [roundEnded] holds up the next deal
   */
  async play(entries, next, tempo, roundEnded) {
    this.view = { ...this.view, zones: this.view.zones.map((zone) => ({ ...zone })) };
    /** The zone where cards were last turned face up. @type {string | undefined} */
    let shown;
    const threat = threatIn(this.view);
    for (const step of stepsOf(entries)) {
      const [first] = step;
      const transfers = step.filter(isTransfer);
      const takesAway = transfers.some((each) => each.from === shown);
      if (takesAway || first.kind === "round") await this.#wait(LOOK_MS * tempo * this.haste);
      else if (transfers.length && tempo) await this.#wait(0);
      this.write(step);
      const moment = this.#moments.follow(step, this.view);
      if (moment && tempo && !document.hidden) {
        celebrate(this.air, this.root, moment);
        this.onMoment(moment);
      }
      if (transfers.length) {
        this.#move(transfers, next, document.hidden ? 0 : tempo * this.haste);
        const landed = transfers.findLast((each) => each.cards.length)?.to;
        const zone = this.view.zones.find((each) => each.id === landed);
        shown = zone && zone.layout !== "fan" ? landed : takesAway ? undefined : shown;
      } else if (first.kind === "round" && !next.is_over) {
        const { scores } = first;
        // The next view's places are this round's, unless it has been scored again since.
        const standings = `${scores}` === `${next.scores}` ? next.standings : [];
        this.view = { ...this.view, scores, standings, to_move: null, choices: [] };
        await roundEnded?.(first);
      } else this.#happen(first);
    }
    if (tempo && threatIn(next) > threat) sound("loom", Math.min(threatIn(next), 12));
    this.view = settled(next, this.view.zones);
  }

  /** @param {Entry} entry */
  #happen(entry) {
    if (entry.kind === "start") {
      this.view = { ...beforeTheDeal(this.view), round: entry.round };
      this.draw();
    } else if (entry.kind === "move" && entry.seat !== this.view.seat) {
      if (entry.bubble) this.say(entry.seat, entry.bubble);
    } else if (entry.kind === "shuffle") {
      for (const zone of this.view.zones) if (zone.id === entry.zone) zone.cards = [];
    }
  }

  /** @param {Transfer[]} transfers @param {View} next @param {number} tempo */
  #move(transfers, next, tempo) {
    const flies = tempo > 0 && !isStill();
    const before = new Finder(this.root);
    const trips = transfers.flatMap((each) => {
      const names = transfer(this.view.zones, each, next).slice(-MOST_FLYING);
      return flies
        ? names.map((name) => ({ name, from: before.find(each.from, name), zone: each.to }))
        : [];
    });
    if (!tempo) return;
    this.draw();
    const count = transfers.reduce((sum, each) => sum + each.count, 0);
    if (count > 2) sound("riffle");
    else if (!transfers.at(-1)?.cards.length || transfers[0].from === next.zones[0]?.id) sound("draw");
    else sound("card", climb(this.#moments.run));
    const after = new Finder(this.root);
    const gap = Math.min(GAP_MS, LONGEST_WAVE_MS / trips.length) * tempo;
    const placed = trips.map((trip) => ({
      ...trip,
      deck: next.deck,
      to: after.find(trip.zone, trip.name),
    }));
    placed.forEach((trip, index) =>
      fly(this.air, trip, { delay: index * gap, duration: FLIGHT_MS * tempo }),
    );
    if (flies) tally(this.air, after, transfers, this.view, FLIGHT_MS * tempo);
    this.#landsAt = performance.now() + trips.length * gap + FLIGHT_MS * tempo;
  }

  /**
   * Until the cards in the air have landed, and `extra` milliseconds more.
   * @param {number} extra
   */
  async #wait(extra) {
    const time = Math.max(0, this.#landsAt - performance.now()) + extra;
    if (!time || document.hidden) return;
    this.draw();
    await new Promise((resume) => setTimeout(resume, time));
  }
}
