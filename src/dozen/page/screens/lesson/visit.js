/** A visit to a lesson: from the lobby, or from a table, which keeps the learner's seat. */

/** @import { TableApi } from "../../net/api.js" */
/** @import { Catalogue, Game, Table } from "../../lib/types.js" */
/** @import { Step } from "./course.js" */
import { asking, reasonOf } from "../../net/api.js";
import { gameAt } from "../../lib/titles.js";
import { Link } from "../../net/link.js";
import { toast } from "../../lib/dialog.js";
import { h, redraw } from "../../lib/dom.js";
import { t, tc, watchLanguage } from "../../lib/language/translate.js";
import { playNow } from "../setup/setup.js";
import { showProblem } from "../common/problem.js";
import { isMyTurn } from "../../lib/view.js";
import { TableScreen } from "../table/screen.js";
import { pages } from "../../net/transport.js";
import { Course } from "./course.js";
import { Lesson } from "./lesson.js";

/**
 * @typedef {object} Exit
 * @property {(isDone: boolean) => HTMLElement} button for the bar
 * @property {() => HTMLElement} onwards what to do once the lesson is over
 */

/**
 * @param {HTMLElement} app
 * @param {Catalogue} catalogue
 * @param {URLSearchParams} fragment the address's, with `learn`, and perhaps `step` and `until`
 * @param {TableApi | null} table
 */
export async function visitLesson(app, catalogue, fragment, table) {
  const game = gameAt(catalogue.games, fragment.get("learn"));
  if (!game?.lesson) return showProblem(app, t("There is no lesson at this address."));
  const isWaiting = fragment.get("until") === "deal";
  const exit = table ? backToTable(table, isWaiting) : outToLobby(game);
  const course = new Course(game, catalogue);
  const number = Number(fragment.get("step")) - 1;
  // A step that is not there, as in an old bookmark, means the first.
  const first = await course.open(number > 0 ? number : 0).catch(() => course.open(0));
  const lesson = new Lesson(course, /** @type {Step} */ (first.step), exit);
  const screen = new TableScreen(app, course, catalogue, first, [lesson]);
  course.listener = (update) => screen.show(update);
  watchLanguage(() => course.reword().catch((error) => toast(reasonOf(error))), screen.signal);
  screen.show(first);
}

/** @param {Game} game @returns {Exit} */
function outToLobby(game) {
  const onclick = asking(() => playNow(game));
  return {
    button: (isDone) => h("a.button.quiet", { href: pages.home }, isDone ? t("Close") : tc("button: leave the lesson", "Skip")),
    onwards: () => h("button.primary", { onclick, autofocus: true }, t("Play now")),
  };
}

/**
 * The learner stays present at the table, which can call them back.
 * @param {TableApi} api
 * @param {boolean} isWaiting whether to return as soon as the cards are dealt
 * @returns {Exit}
 */
function backToTable(api, isWaiting) {
  /** @type {Table | undefined} */
  let table;
  const href = pages.table(api.id);
  const leave = () => location.replace(href);
  new Link(api, {
    table(latest) {
      if (isWaiting && latest.status !== "waiting") return leave();
      table = latest;
      redraw();
    },
    chat() {},
    online() {},
    refused: leave,
  });
  const isAwaited = () =>
    table?.view &&
    (isMyTurn(table.view) || table.device.some(({ seat }) => seat !== null && seat === table?.view?.to_move)) &&
    table.seats.some((sitter, seat) => !sitter.bot && seat !== table?.seat);
  return {
    button: (isDone) =>
      isAwaited()
        ? h("a.button.gold", { href }, t("Your turn!"))
        : h("a.button.quiet", { href }, isDone ? t("Close") : tc("button: leave the lesson", "Skip")),
    onwards: () => h("a.button.primary", { href, autofocus: true }, t("Back to your table")),
  };
}
