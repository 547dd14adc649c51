/** Stepping through a finished game, with every hand open. */

/** @import { Cast } from "../../board/model/scene.js" */
/** @import { Reel } from "./frames.js" */
/** @import { Source } from "./source.js" */
import { reasonOf } from "../../net/api.js";
import { Board } from "../../board/board.js";
import { titleOf } from "../../lib/titles.js";
import { verdict } from "../../board/results/scores.js";
import { nameTab } from "../../lib/device/alerts.js";
import { toast } from "../../lib/dialog.js";
import { h, icon, iconButton } from "../../lib/dom.js";
import { control } from "../../lib/forms.js";
import { sentences, withFullStop } from "../../lib/language/formats.js";
import { language, t, tc, tn, watchLanguage } from "../../lib/language/translate.js";
import { characterAt } from "../cast/record.js";
import { languageButton } from "../common/languages.js";
import { openPreferences } from "../common/preferences.js";
import { rulesPage } from "../common/rules.js";
import { settings } from "../../lib/settings.js";
import * as stored from "../../lib/storage/stored.js";
import { recordLink } from "../table/summary.js";
import { pages } from "../../net/transport.js";
import { Names } from "../../lib/words.js";
import { Frames } from "./frames.js";
import { Review } from "./review.js";
import { tableSource } from "./source.js";

const STEP_MS = 900;

/** @param {HTMLElement} app @param {Source} source */
export async function showReplay(app, source) {
  const kept = stored.replay.get();
  const place = kept?.key === source.key ? kept : null;
  const known = place?.seat ?? source.reader;
  let frames = new Frames(source, known ?? 0);
  const seat = known ?? likelySeat(await frames.reel(0));
  if (seat !== frames.seat) frames = new Frames(source, seat);
  await new Replay(app, frames, await frames.reel(0)).go(place?.frame ?? 0);
}

/** The seat of whoever saved a record, or else the one with this browser's name. @param {Reel} reel */
function likelySeat({ saved_by, names }) {
  return saved_by ?? Math.max(0, names.indexOf(settings.name));
}

/** @param {Source} source @param {Reel} reel @returns {Cast} */
function castOf({ reader, table }, reel) {
  const sitters = (table?.seats ?? []).map((sitter, seat) => ({
    ...sitter,
    online: true,
    stand_in: false,
    level: "",
    character: table && characterAt(table, seat),
  }));
  const names = new Names(reel.names.map((name, seat) => sitters[seat]?.name ?? name), reader);
  return { names, words: reel.words, sitters, picking: null, clock: null };
}

class Replay {
  /** The frame asked for, which the board may not have reached yet. */
  at = 0;
  #shown = -1;
  /** The side of the table that the board shows. @type {Frames | null} */
  #side = null;
  #moving = false;
  #player = 0;

  /** @param {HTMLElement} app @param {Frames} frames @param {Reel} reel */
  constructor(app, frames, reel) {
    this.frames = frames;
    this.last = reel.moves.length;
    this.rounds = reel.rounds;
    this.cast = castOf(frames.source, reel);
    this.board = new Board(app, reel.frames[0].view, rulesPage(frames.source.ask), {
      cast: () => this.cast,
      buttons: () => this.#buttons(),
      controls: () => this.#controls(),
      pages: () => [{ id: "review", label: tc("tab: the coach's review of a game", "Review"), content: () => this.review.view(this.#shown) }],
    });
    this.review = this.#beginReview();
    this.board.panel.current = "review";
    this.#nameTab(reel);
    watchLanguage(() => this.#reword().catch((error) => toast(reasonOf(error))));
    addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const isTaken =
        event.target instanceof Element &&
        event.target.closest("input, select, dialog, .tabs, .hand");
      if (step && !isTaken) this.#seek(this.at + step);
    });
  }

  #beginReview() {
    const { source, seat } = this.frames;
    const review = new Review(source, seat, {
      names: this.cast.names,
      last: this.last,
      jump: (n) => {
        this.board.panel.close();
        this.#seek(n);
      },
      turnTo: (other) => {
        this.frames = new Frames(source, other);
        this.#seek(this.at);
      },
    });
    review.study.resume();
    return review;
  }

  /** @param {Reel} reel */
  #nameTab(reel) {
    nameTab(() => `${tc("noun", "Replay")} · ${titleOf(reel.frames[0].view)}`);
  }

  /** The host has worded the bots' names, the frames and the review, so all are asked for again. */
  async #reword() {
    const asked = language;
    const { source: before, seat } = this.frames;
    const source = before.api ? await tableSource(before.api) : before;
    const frames = new Frames(source, seat);
    const reel = await frames.reel(this.at);
    if (language !== asked) return;
    [this.frames, this.cast] = [frames, castOf(source, reel)];
    this.review.study.pause();
    this.review = this.#beginReview();
    this.#nameTab(reel);
    await this.go(this.at);
  }

  /** @param {number} n */
  async go(n) {
    this.at = Math.max(0, Math.min(this.last, n));
    const { source, seat } = this.frames;
    stored.replay.set({ key: source.key, seat, frame: this.at });
    if (this.#moving) return;
    this.#moving = true;
    try {
      while (this.#shown !== this.at || this.#side !== this.frames)
        await this.#show(this.frames, this.at);
    } catch (error) {
      this.at = Math.max(0, this.#shown);
      this.#pause();
      toast(reasonOf(error));
    }
    this.#moving = false;
  }

  /** @param {Frames} frames @param {number} n */
  async #show(frames, n) {
    const { view, log, history } = await frames.at(n);
    const { stage } = this.board;
    if (frames === this.#side && n === this.#shown + 1) await stage.play(log, view, 0.7);
    else {
      [stage.view, stage.log] = [view, []];
      stage.write(history);
    }
    [this.#side, this.#shown] = [frames, n];
    this.board.draw();
  }

  /** @param {number} n */
  #seek(n) {
    this.#pause();
    this.go(n);
  }

  #pause() {
    clearInterval(this.#player);
    this.#player = 0;
    this.board.draw();
  }

  #play() {
    const step = () =>
      this.at === this.last ? this.#pause() : this.#moving || this.go(this.at + 1);
    this.#player = setInterval(step, STEP_MS);
    this.go(this.at === this.last ? 0 : this.at + 1);
  }

  #buttons() {
    const title = titleOf(this.board.stage.view);
    const { api, reader } = this.frames.source;
    /** @param {string} picture @param {string} label @param {object} props */
    const link = (picture, label, props) =>
      h("a.button.round", { "aria-label": label, title: label, ...props }, icon(picture));
    return [
      iconButton("scores", tc("tab: the coach's review of a game", "Review"), {
        class: "opener",
        onclick: () => this.board.panel.open("review"),
      }),
      languageButton(),
      api && link("download", t("Download the record"), recordLink(api, title, reader)),
      iconButton("settings", t("Preferences"), { class: "roomy", onclick: () => openPreferences() }),
      link("close", t("Leave the replay"), { href: api ? pages.table(api.id) : pages.home }),
    ];
  }

  #controls() {
    const { at, last, rounds } = this;
    const { names } = this.cast;
    const { view } = this.board.stage;
    const outcome = view.is_over && withFullStop(verdict(view.winners, names));
    const advice = this.review.adviceAt(this.#shown);
    const place = at
      ? tc("noun", "Move {n} of {total}.", { n: at, total: last })
      : tn("The deal, with {n} move to come.", "The deal, with {n} moves to come.", last);
    const words = advice ? names.rich(advice) : sentences(place, outcome);
    const oninput = (/** @type {Event} */ event) => this.#seek(control(event).valueAsNumber);
    /** @param {string} picture @param {string} label @param {number} n */
    const jump = (picture, label, n) =>
      iconButton(picture, label, { onclick: () => this.#seek(n) });
    const steps = [
      jump("first", t("Previous round"), rounds.findLast((n) => n < at) ?? 0),
      jump("back", t("Previous move"), at - 1),
      this.#player
        ? iconButton("pause", tc("of a replay", "Pause"), { class: "primary", onclick: () => this.#pause() })
        : iconButton("play", tc("of a replay", "Play"), { class: "primary", onclick: () => this.#play() }),
      jump("next", t("Next move"), at + 1),
      jump("last", t("Next round"), rounds.find((n) => n > at) ?? last),
    ];
    return [
      h(
        "div.prompt-line",
        null,
        h("p.prompt", { role: "status", class: advice && "advice" }, words),
      ),
      h(
        "div.actions.steps",
        { "data-repeats": true },
        h("input", { type: "range", max: last, value: at, "aria-label": tc("noun", "Move"), oninput }),
        steps,
      ),
    ];
  }
}
