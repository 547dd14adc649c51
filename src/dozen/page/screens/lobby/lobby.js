/** The first screen: the games, and the ways into each. */

/** @import { Catalogue } from "../../lib/types.js" */
import { h, icon, mount } from "../../lib/dom.js";
import { changeSettings } from "../../lib/settings.js";
import { pages, standalone } from "../../net/transport.js";
import { masthead } from "../common/masthead.js";
import { streak } from "../daily/diary.js";
import { lessonLink } from "../lesson/offers.js";
import { joinButton } from "../party/joining/code.js";
import { nightButton } from "../party/joining/new_night.js";
import { recordOpener } from "../replay/opener.js";
import { botChoice, botsForAll, usualAmong } from "../setup/bots.js";
import { searchNote } from "../setup/notes.js";
import { filterControls, suited } from "./filters.js";
import { importExport } from "./import_export.js";
import { inventedGames } from "./invented.js";
import { followAddress, usualLengthChoice } from "./rules.js";
import { tile } from "./tile.js";
import { YourGames } from "./your_games.js";

/** @param {HTMLElement} app @param {Catalogue} catalogue */
export function showLobby(app, catalogue) {
  const yourGames = new YourGames();
  mount(app, () => [
    masthead(
      h("a.button.quiet", { href: pages.invent }, icon("invent"), h("span", null, "Invent a game")),
      recordOpener(app, catalogue.limits.record),
    ),
    h(
      "main.page",
      null,
      welcome(catalogue),
      links(),
      yourGames.view(),
      inventedGames(catalogue),
      gameList(catalogue),
      importExport(),
    ),
  ]);
  followAddress(catalogue);
}

/** @param {Catalogue} catalogue */
function welcome(catalogue) {
  const bots = botsForAll(catalogue);
  return h(
    "section.welcome",
    null,
    h(
      "div",
      null,
      h("h1", null, "Card games you have never played"),
      h("p.muted", null, standalone ? "Play one now against bots." : "Play one now against bots, or send friends a link."),
      h("div.row", null, nightButton(catalogue), joinButton()),
    ),
    h(
      "div.defaults",
      null,
      filterControls(catalogue.games),
      botChoice(bots, usualAmong(bots), (level) => changeSettings({ level })),
      usualLengthChoice(),
    ),
    searchNote(),
  );
}

function links() {
  const days = streak();
  return h(
    "nav.doors",
    { "aria-label": "More to do" },
    h("a", { href: "#daily" }, days > 1 ? `Today's deal (${days} days running)` : "Today's deal"),
    h("a", { href: "#passport" }, "Passport"),
    h("a", { href: "#pad" }, "Score pad"),
  );
}

/** @param {Catalogue} catalogue */
function gameList(catalogue) {
  const { games, first, moreIfQuick: more } = suited(catalogue.games);
  const count = games.length;
  const advice = [
    count === 0 && "No game fits that many players into that time. Try allowing longer. ",
    count > 0 && count < catalogue.games.length && (count === 1 ? "One game suits you. " : `${count} games suit you. `),
    more > 0 && (count ? `Set Length to Quick for ${more} more. ` : `Set Length to Quick for ${more}. `),
    first && [h("b", null, `New here? Start with ${first.title}. `), first.start_here],
    first?.lesson && [" ", h("a", { href: lessonLink(first.id) }, "Learn it in two minutes.")],
  ];
  return h(
    "section",
    null,
    h("h2.unseen", null, "The games"),
    h("p.where-to-start", { role: "status" }, advice),
    h("ul.plain.tiles", null, games.map((game) => tile(game, catalogue, game === first))),
  );
}
