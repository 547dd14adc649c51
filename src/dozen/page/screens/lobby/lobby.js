/** The first screen: one thing to do, then friends, then the games. */

/** @import { Child } from "../../lib/dom.js" */
/** @import { Catalogue } from "../../lib/types.js" */
import { h, icon, mount } from "../../lib/dom.js";
import { sentences } from "../../lib/language/formats.js";
import { t, tn, watchLanguage } from "../../lib/language/translate.js";
import * as stored from "../../lib/storage/stored.js";
import { canInvite } from "../../net/transport.js";
import { lobbyMasthead } from "../common/masthead.js";
import { streak, today } from "../daily/diary.js";
import { joinButton } from "../party/joining/code.js";
import { nightButton } from "../party/joining/new_night.js";
import { stampsEarned } from "../passport/stamps.js";
import { filters, suited } from "./filters.js";
import { importExport } from "./import_export.js";
import { inventedGames, rewordInventedGames } from "./invented.js";
import { hasPlayed, Lead } from "./lead.js";
import { menu } from "./menu.js";
import { followAddress } from "./rules.js";
import { tile } from "./tile.js";
import { YourGames } from "./your_games.js";

/** @param {HTMLElement} app @param {Catalogue} catalogue */
export function showLobby(app, catalogue) {
  const yourGames = new YourGames();
  const lead = new Lead(catalogue, yourGames);
  mount(app, () => [
    lobbyMasthead(menu(app, catalogue, yourGames)),
    h(
      "main.page.lobby",
      null,
      h("h1", { class: hasPlayed() && "unseen" }, t("Card games you have never played")),
      h("div.front", null, lead.view(), doors(catalogue)),
      yourGames.unfinished(),
      inventedGames(catalogue),
      gameList(catalogue),
      yourGames.finished(),
      importExport(),
    ),
  ]);
  followAddress(catalogue);
  rewordInventedGames();
  // A phone keeps a tab for days.
  const refresh = () => document.hidden || Promise.all([yourGames.load(), lead.load(), rewordInventedGames()]);
  const leaving = new AbortController();
  document.addEventListener("visibilitychange", refresh, { signal: leaving.signal });
  watchLanguage(refresh, leaving.signal);
  addEventListener("arrive", () => leaving.abort(), { once: true });
}

/** @param {Catalogue} catalogue */
function doors(catalogue) {
  const [days, stamps] = [streak(), stampsEarned(catalogue, stored.passport.get(), stored.taught.get())];
  const isDone = stored.daily.get()[today()]?.result;
  const daily = days > 1 ? tn("{n} day running", "{n} days running", days) : isDone ? t("Done for today") : t("New every day");
  /** @param {Child} way @param {string} about */
  const door = (way, about) => way && h("div.door", null, way, h("small", null, about));
  return h(
    "nav.doors",
    { "aria-label": t("More to do") },
    // Translators: several people share one device.
    door(nightButton(catalogue), canInvite ? t("Invite your friends") : t("Pass and play")),
    door(joinButton(), t("With a friend's code")),
    door(h("a.button", { href: "#daily" }, icon(isDone ? "check" : "calendar"), t("Today's deal")), daily),
    door(h("a.button", { href: "#passport" }, icon("stamp"), t("Passport")), stamps ? tn("{n} stamp", "{n} stamps", stamps) : t("Win to earn stamps")),
  );
}

/** @param {Catalogue} catalogue */
function gameList(catalogue) {
  const { games, moreIfQuick: more } = suited(catalogue.games);
  const count = games.length;
  const advice = sentences(
    count === 0 && t("No game fits that many players into that time. Try allowing longer."),
    count > 0 && count < catalogue.games.length && (count === 1 ? t("One game suits you.") : tn("{n} game suits you.", "{n} games suit you.", count)),
    // Translators: {n} is a number of games. "Length" and "Quick" are the names of a setting.
    more > 0 && (count ? tn("Set Length to Quick for {n} more.", "Set Length to Quick for {n} more.", more) : tn("Set Length to Quick for {n}.", "Set Length to Quick for {n}.", more)),
  );
  return h(
    "section.games",
    null,
    h("h2", null, t("The games")),
    filters(catalogue),
    h("p.suited", { role: "status" }, advice),
    h("ul.plain.tiles", null, games.map((game) => tile(game, catalogue))),
  );
}
