/** The screen of today's deal. */

/** @import { Ticket } from "../../net/seats.js" */
import { h, mount } from "../../lib/dom.js";
import { settings } from "../../lib/settings.js";
import * as stored from "../../lib/storage/stored.js";
import { plural } from "../../lib/words.js";
import { asking, request, requestId } from "../../net/api.js";
import { summariesOf } from "../../net/my_tables.js";
import { takeSeat } from "../../net/seats.js";
import { masthead } from "../common/masthead.js";
import { lessonLink } from "../lesson/offers.js";
import { catchUp, noteDay, streak, today } from "./diary.js";
import { report } from "./result.js";

const MIDNIGHT_WATCH_MS = 5000;

/** @param {HTMLElement} app */
export async function showDaily(app) {
  const date = today();
  const { game, title, players } = await request("GET", `/api/daily?date=${date}`);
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
        h("button.primary", { onclick: asking(() => play(date)) }, day?.ticket ? "Carry on" : "Play today's deal"),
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
      h("p.muted", null, new Date().toLocaleDateString([], { dateStyle: "full" })),
      h("section.box.column", null, h("h2", null, title), content()),
      h("p.muted", null, "There is a new deal at midnight."),
    ),
  ]);
  // A timer set for midnight would be late after the device has slept.
  const watch = setInterval(() => {
    if (today() === date) return;
    clearInterval(watch);
    location.reload();
  }, MIDNIGHT_WATCH_MS);
}

/** The request is kept before it is sent, so that every tab and every try gets the same table. @param {string} date */
async function play(date) {
  const day = noteDay(date, { request: requestId() });
  const body = { date, name: settings.name, pace: settings.pace, request_id: day.request };
  /** @type {Ticket} */
  const { id, token } = day.ticket ?? (await request("POST", "/api/daily", { body, repeatable: true }));
  noteDay(date, { ticket: { id, token } });
  takeSeat({ id, token });
}
