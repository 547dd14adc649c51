/** The big screen between games: the way in, who is here, the vote, the points and the podium. */

/** @import { wayIn } from "./television.js" */
/** @import { Night, Table } from "../../../lib/types.js" */
/** @import { Visit } from "../state/types.js" */
import { confetti } from "../../../board/results/cheers.js";
import { nameTab } from "../../../lib/device/alerts.js";
import { sound } from "../../../lib/device/sounds.js";
import { h, mount, redraw } from "../../../lib/dom.js";
import { commas, labelled } from "../../../lib/language/formats.js";
import { t } from "../../../lib/language/translate.js";
import { isStill } from "../../../lib/settings.js";
import { shrinkToFit } from "../../../lib/shrink.js";
import { titleOf } from "../../../lib/titles.js";
import { languageButton } from "../../common/languages.js";
import { logo } from "../../common/masthead.js";
import { deputyNote } from "../people/host.js";
import { gameOf } from "../people/house_rules.js";
import { peopleList } from "../people/list.js";
import { partners } from "../people/seats.js";
import { podium, runningTable } from "../people/standings.js";
import { hasSeating } from "../state/people.js";
import { backers, statusLine } from "../waiting/next_game.js";
import { connectionNote, headingOf } from "../waiting/waiting.js";
import { fullScreenButton, overheard } from "./television.js";

/** @param {HTMLElement} app @param {Visit} visit @param {ReturnType<typeof wayIn>} entrance */
export function showBillboard(app, visit, entrance) {
  const view = () => {
    const { table } = visit;
    const { night } = table;
    const people = [h("h2", null, t("Who is here")), peopleList(visit)];
    const points = night && runningTable(night);
    const isPodium = night?.stage === "podium";
    const news = isPodium ? [podium(night), !isStill() && confetti()] : [next(visit, night), points && night.stage !== "vote" && people];
    return h(
      "main.billboard",
      null,
      h("header.row", null, logo(), h("h1.grow", null, headingOf(table)), connectionNote(visit), languageButton(), fullScreenButton()),
      h(isPodium ? "section.shrinks.ceremony.cloth" : "section.shrinks", null, news),
      h("section.shrinks", { "data-key": "points" }, points || people),
      h("section.threshold", null, entrance(table.code), overheard(visit)),
    );
  };
  mount(app, view, () => shrinkToFit(app));
  addEventListener("resize", redraw);
  let stage = visit.table.night?.stage;
  return {
    show(/** @type {Table} */ table) {
      nameTab(() => headingOf(table));
      if (table.night?.stage === "podium" && stage !== "podium") sound("ceremony");
      stage = table.night?.stage;
    },
  };
}

/** @param {Visit} visit @param {Night | null} night */
function next(visit, night) {
  const { table, catalogue } = visit;
  const headline = (/** @type {string} */ words) => h("h2.headline", null, words);
  if (!night)
    return [headline(t("Take a seat")), partners(table), h("p.muted", null, t("The cards are dealt when everyone is here."))];
  const status = [statusLine(table, night), deputyNote(table)];
  if (hasSeating(table))
    return [headline(t("Next: {game}", { game: titleOf(table) })), h("p", null, gameOf(visit)?.pitch), partners(table), status];
  if (night.stage !== "vote") return [headline(t("What shall we play?")), status];
  const votes = catalogue.games
    .map((game) => ({ title: game.title, names: backers(table, game) }))
    .filter(({ names }) => names.length)
    .sort((a, b) => b.names.length - a.names.length)
    .map(({ title, names }) => h("li", { vars: { share: names.length / night.members.length } }, h("b", null, title), labelled("", commas(names))));
  return [headline(t("Vote on your phones")), h("ul.plain.votes", null, votes), status];
}
