/** The big screen between games: the way in, who is here, the vote, the points and the podium. */

/** @import { Child } from "../../../lib/dom.js" */
/** @import { Night, Table } from "../../../lib/types.js" */
/** @import { Visit } from "../state/types.js" */
import { h, mount } from "../../../lib/dom.js";
import { titleOf } from "../../../lib/titles.js";
import { logo } from "../../common/masthead.js";
import { deputyNote } from "../people/host.js";
import { gameOf } from "../people/house_rules.js";
import { peopleList } from "../people/list.js";
import { partners } from "../people/seats.js";
import { podium, runningTable } from "../people/standings.js";
import { hasSeating } from "../state/people.js";
import { backers, statusLine } from "../waiting/next_game.js";
import { connectionNote, headingOf } from "../waiting/waiting.js";
import { fullScreenButton } from "./television.js";

const LINES_SHOWN = 3;

/** @param {HTMLElement} app @param {Visit} visit @param {() => Child} entrance */
export function showBillboard(app, visit, entrance) {
  mount(app, () => {
    const { table, chat } = visit;
    const { night } = table;
    const people = [h("h2", null, "Who is here"), peopleList(visit)];
    const points = night && runningTable(night);
    const news = night?.stage === "podium" ? podium(night) : [next(visit, night), points && people];
    const talk = chat.lines
      .slice(-LINES_SHOWN)
      .map(({ n, name, text }) => h("p", { "data-key": n }, h("b", null, h("bdi", null, name), " "), h("bdi", null, text)));
    return h(
      "main.billboard",
      null,
      h("header.row", null, logo(), h("h1.grow", null, headingOf(table)), connectionNote(visit), fullScreenButton()),
      h("section.column", null, news),
      h("section.column", null, points || people),
      h(
        "section.column",
        null,
        entrance(),
        h("b.table-code", { translate: "no" }, table.code),
        h("div.overheard", { role: "log" }, talk),
      ),
    );
  });
  return { show: (/** @type {Table} */ table) => void (document.title = `${headingOf(table)} · Dozen`) };
}

/** @param {Visit} visit @param {Night | null} night */
function next(visit, night) {
  const { table, catalogue } = visit;
  const headline = (/** @type {string} */ words) => h("h2.headline", null, words);
  if (!night)
    return [headline("Take a seat"), partners(table), h("p.muted", null, "The cards are dealt when everyone is here.")];
  const status = [statusLine(table, night), deputyNote(table)];
  if (hasSeating(table))
    return [headline(`Next: ${titleOf(table)}`), h("p", null, gameOf(visit)?.pitch), partners(table), status];
  if (night.stage !== "vote") return [headline("What shall we play?"), status];
  const votes = catalogue.games
    .map((game) => ({ title: game.title, names: backers(table, game) }))
    .filter(({ names }) => names.length)
    .sort((a, b) => b.names.length - a.names.length)
    .map(({ title, names }) => h("li", null, h("b", null, title), `: ${names.join(", ")}`));
  return [headline("Vote on your phones"), h("ul.plain", null, votes), status];
}
