/** Today's deal: its screen, and its result. */

/** @import { LiveGame } from "../table/game.js" */
/** @import { Result } from "./diary.js" */
import { asking, reasonOf, Refusal, request, requestId, unless } from "../../net/api.js";
import { mild } from "../../lib/titles.js";
import { toast } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { lessonLink } from "../lesson/offers.js";
import { masthead } from "../common/masthead.js";
import { takeSeat } from "../../net/seats.js";
import { settings } from "../../lib/settings.js";
import { pages } from "../../net/transport.js";
import { ordinal, plural } from "../../lib/words.js";
import { dateAt, diary, fetchResult, keepDay, streak, today } from "./diary.js";

const VERSUS = { ahead: "Ahead of", level: "Level with", behind: "Behind" };
const [GONE, UNFINISHED] = [404, 409];
const MIDNIGHT_WATCH_MS = 5000;

/** @param {HTMLElement} app */
export async function showDaily(app) {
  const date = today();
  const { game, title, players } = await request("GET", `/api/daily?date=${date}`);
  await catchUp(date);
  const { ticket, result } = diary()[date] ?? {};
  const body = { date, name: settings.name, pace: settings.pace, request_id: requestId() };
  const play = async () => {
    const { id, token } =
      diary()[date]?.ticket ?? (await request("POST", "/api/daily", { body, repeatable: true }));
    keepDay(date, { ...diary()[date], ticket: { id, token } });
    takeSeat({ id, token });
  };
  const invitation = [
    h(
      "p",
      null,
      `Everyone gets the same cards today, against ${plural(players - 1, "Medium bot")}. `,
      "You have one try, with no undo. Then see how the Medium bot did in your seat.",
    ),
    h(
      "div.row",
      null,
      h("button.primary", { onclick: asking(play) }, ticket ? "Carry on" : "Play today's deal"),
      h("a.button", { href: lessonLink(game) }, "Learn it first"),
    ),
    streak() > 0 && h("p", null, `Finish it to add to your streak of ${plural(streak(), "day")}.`),
  ];
  const when = new Date().toLocaleDateString([], { dateStyle: "full" });
  const main = h(
    "main.page.narrow.solo",
    null,
    h("h1", null, "Today's deal"),
    h("p.muted", null, when),
    h("section.box.column", null, h("h2", null, title), result ? report(date, result) : invitation),
    h("p.muted", null, "There is a new deal at midnight."),
  );
  document.title = "Today's deal · Dozen";
  app.replaceChildren(masthead(), main);
  // A timer set for midnight would be late after the device has slept.
  const watch = setInterval(() => {
    if (today() === date) return;
    clearInterval(watch);
    location.reload();
  }, MIDNIGHT_WATCH_MS);
}

/** The game may have ended while no page was looking, or the host may have lost it. @param {string} date */
async function catchUp(date) {
  const { ticket, result } = diary()[date] ?? {};
  if (!ticket || result) return;
  await fetchResult(date, ticket).catch((error) =>
    error instanceof Refusal && error.status === GONE ? keepDay(date, {}) : unless(UNFINISHED)(error),
  );
}

/** At a daily deal's table, the result takes the place of a rematch. @param {LiveGame} game */
export function endAsDaily(game) {
  const date = dateAt(game.table.id);
  const ticket = date && diary()[date].ticket;
  if (!ticket) return;
  const words = () => {
    const place = h("div.column.daily-result");
    fetchResult(date, ticket).then(
      (result) => place.append(...report(date, result)),
      (error) => place.append(reasonOf(error)),
    );
    return place;
  };
  const onwards = () => h("a.button.primary", { href: `${pages.home}#daily` }, "Today's deal");
  const ways = () =>
    h(
      "div.row.evenly",
      null,
      h("a.button", { href: "#replay" }, "Replay and review"),
      h("a.button", { href: pages.home }, "All games"),
    );
  game.ending = { words, ways, onwards };
}

/** @param {string} date @param {Result} result */
function report(date, { title, players, you, bot, versus }) {
  const verdict = `${VERSUS[versus]} the Medium bot`;
  const run = streak() > 0 && `${streak()}-day streak`;
  const said = [`Dozen ${date}`, title, `${ordinal(you.place)} of ${players}`, verdict, run];
  const text = mild(said.filter(Boolean).join(" · "));
  const line = h("p.to-share", null, text);
  const share = async () => {
    getSelection()?.selectAllChildren(line);
    // Without https there is no clipboard, and the line is left selected.
    const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    toast(copied ? "Copied. It gives no card away." : "The line is selected, for you to copy.");
  };
  const rows = Object.entries({ You: you, "The Medium bot": bot }).map(([who, finish]) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, who),
      h("td", null, ordinal(finish.place)),
      h("td", null, finish.progress),
    ),
  );
  return [
    h("p", null, h("b", null, verdict), ", on the same cards."),
    h("table", null, h("tbody", null, rows)),
    line,
    h("button", { onclick: share }, "Copy to share"),
  ];
}
