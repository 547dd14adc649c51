/** A lesson: the real table, with a tutor's words in place of the prompt. */

/** @import { Now, Part } from "../table/part.js" */
/** @import { Course, Step, Update } from "./course.js" */
/** @import { Exit } from "./visit.js" */
import { card } from "../../board/cards/card.js";
import { closeDialog } from "../../lib/dialog.js";
import { h, icon, iconButton } from "../../lib/dom.js";
import { t, tc } from "../../lib/language/translate.js";
import { asking } from "../../net/api.js";
import { isEmpty } from "../../session/picking.js";
import { languageButton } from "../common/languages.js";
import { keepProgress } from "./progress.js";

/** Before each rival's turn. */
const PAUSE_MS = 1100;

/** @implements {Part} */
export class Lesson {
  ownWaysOut = true;
  /** Whether the learner has asked to be shown a move that was theirs to find. */
  #isHelped = false;
  /** Whether the step is done, and the others are playing. */
  #isWatching = false;
  #step;

  /** @param {Course} course @param {Step} step the one whose words are on show @param {Exit} exit */
  constructor(course, step, exit) {
    this.course = course;
    this.#step = step;
    this.exit = exit;
  }

  get #isLast() {
    return this.#step.number === this.course.steps - 1;
  }

  /** @param {Now} now */
  shown({ table, screen }) {
    const { step } = /** @type {Update} */ (table);
    this.#isWatching = !step;
    if (!step) return new Promise((resume) => setTimeout(resume, PAUSE_MS * screen.tempo));
    if (step.number !== this.#step.number) this.#isHelped = false;
    this.#step = step;
    if (this.#isLast) keepProgress(table.game, { learned: true });
    // So that a reload carries on from here.
    const fragment = new URLSearchParams(location.hash.slice(1));
    fragment.set("step", `${step.number + 1}`);
    return history.replaceState(null, "", `#${fragment}`);
  }

  occasion() {
    return t("Lesson");
  }

  play() {
    return { class: "tutored", vars: { taught: this.#step.number / (this.course.steps - 1 || 1) } };
  }

  /** @param {Now} now */
  guide({ turn }) {
    const { unaided, remaining, point } = this.#step;
    const isSilent = this.#isWatching || turn.work || (unaided && !this.#isHelped);
    return {
      move: isSilent ? undefined : remaining[0],
      zone: this.#isWatching ? null : point,
      hidesMoves: this.#isWatching || !remaining.length,
    };
  }

  /** @param {Now} now */
  notice(now) {
    const { number, show, say } = this.#step;
    const pictures = show.map((name) => card(now.view.deck, name, "brief"));
    const words = h(
      "span.lesson-words",
      { "data-key": number, class: this.#isWatching && "past" },
      h("b.cue", null, `${number + 1}/${this.course.steps}`),
      " ",
      now.names.rich(say),
    );
    return { words: [pictures.length > 0 && h("span.lesson-cards", null, pictures), words], buttons: this.#stepButtons(now) };
  }

  /** @param {Now} now */
  #stepButtons({ view, turn, screen }) {
    const { unaided, remaining } = this.#step;
    if (this.#isWatching || view.is_over) return null;
    if (this.#isLast) return this.exit.onwards();
    if (!remaining.length) {
      const props = { "data-key": "next", "data-once": true, onclick: () => screen.take({ type: "send", moves: [] }) };
      return h("button.primary.lesson-next", props, tc("button: the lesson's next step", "Next"), icon("next"));
    }
    if (!isEmpty(turn.picked)) return iconButton("close", t("Cancel"), { onclick: () => screen.take({ type: "back" }) });
    const onclick = () => {
      this.#isHelped = true;
      screen.tell("");
    };
    return unaided && !this.#isHelped && h("button", { "data-key": "help", onclick }, icon("hint"), t("Show me"));
  }

  /** @param {Now} now */
  buttons(now) {
    const { number } = this.#step;
    const onclick = asking(() => this.#goTo(now, number - 1));
    const previous = iconButton("undo", t("Previous step"), { "data-key": "previous", disabled: number === 0, onclick });
    return [languageButton(), previous, this.exit.button(this.#isLast)];
  }

  /** @param {Now} now */
  actions({ view }) {
    return view.is_over && this.exit.onwards();
  }

  /** @param {Now} now */
  resultHead({ names }) {
    return h("p.lesson-moral", null, names.rich(this.course.step?.say ?? ""));
  }

  /** @param {Now} now */
  resultFoot(now) {
    const again = asking((event) => {
      closeDialog(event);
      return this.#goTo(now, 0);
    });
    return h("div.onward", null, h("div.row.evenly", null, this.exit.onwards(), h("button", { onclick: again }, t("Start again"))));
  }

  /** @param {Now} now @param {number} number */
  async #goTo({ screen }, number) {
    const { work, isIdle } = screen.now.turn;
    if (work || !isIdle) return;
    screen.tell("");
    screen.show(await this.course.open(number));
  }
}
