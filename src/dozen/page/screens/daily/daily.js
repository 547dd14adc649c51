/** The screen of today's deal. */

/** @import { Catalogue } from "../../lib/types.js" */
import { emblem, lookProps } from "../../lib/look.js";
import { nameTab } from "../../lib/device/alerts.js";
import { h, mount, redraw } from "../../lib/dom.js";
import { sentences } from "../../lib/language/formats.js";
import { t, tn, watchLanguage } from "../../lib/language/translate.js";
import * as stored from "../../lib/storage/stored.js";
import { asking } from "../../net/api.js";
import { summariesOf } from "../../net/my_tables.js";
import { pages } from "../../net/transport.js";
import { masthead } from "../common/masthead.js";
import { lessonLink } from "../lesson/offers.js";
import { catchUp, dealOn, playDeal, rewordResult, streak, today } from "./diary.js";
import { report } from "./result.js";
import { countdown, week } from "./week.js";

const MIDNIGHT_WATCH_MS = 5000;

/** @param {HTMLElement} app @param {Catalogue} catalogue */
export async function showDaily(app, catalogue) {
  const date = today();
  const { game, players } = await dealOn(date);
  const dealt = catalogue.games.find(({ id }) => id === game);
  const look = dealt?.look;
  // A game may have ended while no page was looking, or have been deleted.
  const unfinished = Object.values(stored.daily.get()).flatMap(({ ticket, result }) => (ticket && !result ? [ticket] : []));
  const tables = await summariesOf(unfinished);
  await catchUp(tables);
  const gone = unfinished.map(({ id }) => id).filter((id) => !tables.some((table) => table.id === id));

  function content() {
    const day = stored.daily.get()[date];
    if (day?.result) return report(date, day.result, dealt?.title);
    if (day && (day.ticket ? gone.includes(day.ticket.id) : !day.request))
      return h("p", null, t("Your game was removed before its end, and there is only one try."));
    const days = streak();
    const rivals = tn(
      "Everyone gets the same cards today, against {n} bot at level 4.",
      "Everyone gets the same cards today, against {n} bots at level 4.",
      players - 1,
    );
    return [
      h("p", null, sentences(rivals, t("You have one try, with no undo. Then see how the level 4 bot did in your seat."))),
      h(
        "div.row",
        null,
        h("button.primary", { onclick: asking(() => playDeal(date)) }, day?.ticket ? t("Carry on") : t("Play today's deal")),
        h("a.button", { href: lessonLink(game) }, t("Learn it first")),
      ),
      days > 0 && h("p", null, tn("Finish it to add to your streak of {n} day.", "Finish it to add to your streak of {n} days.", days)),
    ];
  }
  nameTab(() => t("Today's deal"));
  const reword = () => rewordResult(date).finally(redraw);
  reword();
  watchLanguage(reword);
  mount(app, () => [
    masthead(),
    h(
      "main.page.narrow.solo",
      null,
      h("h1", null, t("Today's deal")),
      week(),
      h(
        "section.box.column",
        null,
        h("div.row", null, look && h("span.seal.cloth", lookProps(look), emblem(look)), h("h2", null, dealt?.title)),
        content(),
      ),
      countdown(),
      h("a.button.quiet", { href: pages.home }, t("All games")),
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
