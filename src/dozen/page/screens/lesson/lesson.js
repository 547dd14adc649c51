/** A lesson: the real table, with a tutor's words in place of the prompt. */

/** @import { Scene } from "../../board/scene.js" */
/** @import { Catalogue } from "../../lib/types.js" */
/** @import { Course, Step, Update } from "./course.js" */
/** @import { Exit } from "./visit.js" */
import { asking } from "../../net/api.js";
import { card } from "../../board/cards/card.js";
import { closeDialog } from "../../lib/dialog.js";
import { h, icon, iconButton } from "../../lib/dom.js";
import { LiveGame } from "../table/game.js";
import { keepProgress } from "./progress.js";

/** Before each rival's turn. */
const PAUSE_MS = 1100;

export class Lesson extends LiveGame {
  /** The step whose words are on show. @type {Step} */
  #step;
  /** Whether the learner has asked to be shown a move that was theirs to find. */
  #helped = false;
  /** Whether the step is done, and the others are playing. */
  #watching = false;

  /**
   * @param {HTMLElement} app
   * @param {Course} course
   * @param {Catalogue} catalogue
   * @param {Update} first
   * @param {Exit} exit
   */
  constructor(app, course, catalogue, first, exit) {
    super(app, course, catalogue, first, first.view);
    this.course = course;
    this.exit = exit;
    this.#step = /** @type {Step} */ (first.step);
    this.ending = {
      words: () => h("p.lesson-moral", null, this.#words(course.step)),
      ways: () => this.#waysOn(),
      onwards: exit.onwards,
    };
    const { board } = this;
    const { cast, controls } = board.director;
    board.main.classList.add("tutored");
    board.director = {
      cast: () => this.#pointed(cast()),
      buttons: () => this.#barButtons(),
      controls: (scene) => this.#controls(controls, scene),
    };
    this.watchers.push(() => this.#follow(/** @type {Update} */ (this.table)));
    course.listener = (update) => this.receive(update, update.view);
    course.listener(first);
  }

  /** @param {string[]} moves */
  stage(moves) {
    this.send(moves);
  }

  get #isLast() {
    return this.#step.number === this.course.steps - 1;
  }

  /** The move to light up, if any. */
  get #advised() {
    const { unaided, remaining } = this.#step;
    return this.#watching || this.isBusy || (unaided && !this.#helped) ? undefined : remaining[0];
  }

  /** @param {Update} update just shown */
  async #follow({ step }) {
    this.#watching = !step;
    if (!step) {
      this.draw();
      return new Promise((resume) => setTimeout(resume, PAUSE_MS * this.tempo));
    }
    if (step.number !== this.#step.number) this.#helped = false;
    this.#step = step;
    if (this.#isLast) keepProgress(this.table.game, { learned: true });
    // So that a reload carries on from here.
    const fragment = new URLSearchParams(location.hash.slice(1));
    fragment.set("step", `${step.number + 1}`);
    history.replaceState(null, "", `#${fragment}`);
  }

  /** @param {number} number */
  async #goTo(number) {
    if (this.isBusy || this.queue.length) return;
    this.tell("", false);
    this.course.listener(await this.course.open(number));
  }

  /** @template T @param {T} cast */
  #pointed(cast) {
    const { view, picking } = this;
    const choice = view.choices.find((each) => each.move === this.#advised);
    const cards = choice?.cards ?? [];
    // One thing at a time: a card's place lights up once the card is picked.
    const place = cards.length && !picking.hasCards ? null : choice?.zone;
    picking.hinted = { cards, zone: place ?? (this.#watching ? null : this.#step.point) };
    return cast;
  }

  /** @param {Step | null} step */
  #words(step) {
    return this.names.rich(step?.say ?? "");
  }

  /** @param {LiveGame["board"]["director"]["controls"]} controls @param {Scene} scene */
  #controls(controls, scene) {
    const { board, course } = this;
    const { number, show } = this.#step;
    const pictures = show.map((name) => card(scene.view.deck, name, "brief"));
    const words = h(
      "span.lesson-words",
      { "data-key": number, class: this.#watching && "past" },
      h("b.cue", null, `${number + 1}/${course.steps}`),
      " ",
      this.#words(this.#step),
    );
    board.notice = {
      words: [pictures.length > 0 && h("span.lesson-cards", null, pictures), words],
      buttons: this.#stepButtons(scene),
    };
    board.main.style.setProperty("--taught", `${number / (course.steps - 1 || 1)}`);
    const drawn = h("div", null, ...controls(scene));
    const isReading = !this.#step.remaining.length;
    // Beside a lit place, a big button for another move would draw the tap away.
    const pointsAtPlace = this.picking.hasCards && Boolean(this.picking.hinted?.zone);
    for (const button of drawn.querySelectorAll("[data-move], .arm")) {
      const isOther = button.matches("[data-move]") && button.getAttribute("data-move") !== this.#advised;
      if (isReading || this.#watching || (pointsAtPlace && isOther)) button.remove();
      if (button.getAttribute("data-move") !== this.#advised) continue;
      button.classList.add("hinted");
      // Cards that are picked may have more buttons than fit, and the last ones fold away.
      if (this.picking.hasCards) button.parentElement?.prepend(button);
    }
    return [...drawn.children];
  }

  /** @param {Scene} scene */
  #stepButtons({ view }) {
    const { unaided, remaining } = this.#step;
    if (this.#watching || view.is_over) return [];
    if (this.#isLast) return [this.exit.onwards()];
    if (!remaining.length) {
      const props = { "data-key": "next", onclick: () => this.send([]) };
      return [h("button.primary.lesson-next", props, "Next", icon("next"))];
    }
    if (!this.picking.isEmpty)
      return [iconButton("close", "Cancel", { onclick: () => this.takeBack() })];
    const help = () => {
      this.#helped = true;
      this.tell("", false);
    };
    return [
      unaided &&
        !this.#helped &&
        h("button", { "data-key": "help", onclick: help }, icon("hint"), "Show me"),
    ];
  }

  #barButtons() {
    const { number } = this.#step;
    return [
      iconButton("undo", "Previous step", {
        "data-key": "previous",
        disabled: number === 0,
        onclick: asking(() => this.#goTo(number - 1)),
      }),
      this.exit.button(this.#isLast),
    ];
  }

  #waysOn() {
    const again = asking((event) => {
      closeDialog(event);
      return this.#goTo(0);
    });
    const buttons = [this.exit.onwards(), h("button", { onclick: again }, "Start again")];
    return h("div.onward", null, h("div.row.evenly", null, buttons));
  }
}
