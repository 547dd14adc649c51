/** The screen of today's deal. */

/** @import { Catalogue } from "../../lib/types.js" */
import { emblem, lookProps } from "../../lib/look.js";
import { h, mount, redraw } from "../../lib/dom.js";
import * as stored from "../../lib/storage/stored.js";
import { plural } from "../../lib/words.js";
import { asking } from "../../net/api.js";
import { summariesOf } from "../../net/my_tables.js";
import { pages } from "../../net/transport.js";
import { masthead } from "../common/masthead.js";
import { lessonLink } from "../lesson/offers.js";
import { catchUp, dealOn, playDeal, streak, today } from "./diary.js";
import { report } from "./result.js";
import { countdown, week } from "./week.js";

const MIDNIGHT_WATCH_MS = 5000;

/** @param {HTMLElement} app @param {Catalogue} catalogue */
export async function showDaily(app, catalogue) {
  const date = today();
  const { game, title, players } = await dealOn(date);
  const look = catalogue.games.find(({ id }) => id === game)?.look;
  // A game may have ended while no page was looking, or have been deleted.
  const unfinished = Object.values(stored.daily.get()).flatMap(({ ticket, result }) => (ticket && !result ? [ticket] : []));
  const tables = await summariesOf(unfinished);
  await catchUp(tables);
  const gone = unfinished.map(({ id }) => id).filter((id) => !tables.some((table) => table.id === id));

  function content() {
    const day = stored.daily.get()[date];
    if (day?.result) return report(date, day.result);
    if (day && (day.ticket ? gone.includes(day.ticket.id) : !day.request))
      return h("p", null, "Your game was removed before its end, and there is only one try.");
    const days = streak();
    return [
      h(
        "p",
        null,
        `Everyone gets the same cards today, against ${plural(players - 1, "bot")} at level 4. `,
        "You have one try, with no undo. Then see how the level 4 bot did in your seat.",
      ),
      h(
        "div.row",
        null,
        h("button.primary", { onclick: asking(() => playDeal(date)) }, day?.ticket ? "Carry on" : "Play today's deal"),
        h("a.button", { href: lessonLink(game) }, "Learn it first"),
      ),
      days > 0 && h("p", null, `Finish it to add to your streak of ${plural(days, "day")}.`),
    ];
  }
  document.title = "Today's deal · Dozen";
  mount(app, () => [
    masthead(),
    h(
      "main.page.narrow.solo",
      null,
      h("h1", null, "Today's deal"),
      week(),
      h(
        "section.box.column",
        null,
        h("div.row", null, look && h("span.seal.cloth", lookProps(look), emblem(look)), h("h2", null, title)),
        content(),
      ),
      countdown(),
      h("a.button.quiet", { href: pages.home }, "All games"),
    ),
  ]);
  // A timer set for midnight would be late after the device has slept.
  const watch = setInterval(() => {
    if (today() === date) return redraw();
    clearInterval(watch);
    location.reload();
  }, MIDNIGHT_WATCH_MS);
  // The static site goes to a table without a new page, and midnight must not reload that.
  addEventListener("arrive", () => clearInterval(watch), { once: true });
}
