/** The first screen: the games, and the ways into each. */

/** @import { Catalogue, Game } from "../../lib/types.js" */
import { h, icon, patch } from "../../lib/dom.js";
import { dropdown, segments } from "../../lib/forms.js";
import { lessonLink } from "../lesson/offers.js";
import { masthead } from "../common/masthead.js";
import { nightButton } from "../party/night/entrance.js";
import { recordOpener } from "../replay/opener.js";
import { joinButton } from "../party/invitation/code.js";
import { changeSettings, settings } from "../../lib/settings.js";
import { doors } from "./links.js";
import { pages, standalone } from "../../net/transport.js";
import { botsForAll, usualAmong } from "../setup/bots.js";
import { Filters } from "./filters.js";
import { myGames } from "./mine.js";
import { ownShelf } from "./own.js";
import { followAddress } from "./rules.js";
import { LENGTHS } from "../setup/setup.js";
import { hardNote, keeping } from "./standalone.js";
import { tile } from "./tile.js";

/** @param {HTMLElement} app @param {Catalogue} catalogue */
export function showLobby(app, catalogue) {
  const filters = new Filters(catalogue.games, drawGames);
  const choices = h("div.defaults");
  const advice = h("p.where-to-start", { role: "status" });
  const tiles = h("ul.plain.tiles");
  function drawGames() {
    const { games, first } = filters.suited();
    patch(advice, ...adviceOn(filters, games, first));
    patch(
      tiles,
      games.map((game) => tile(game, catalogue, game === first)),
    );
  }
  function drawAll() {
    choices.replaceChildren(...filters.controls(), ...tableChoices(catalogue, drawGames));
    drawGames();
  }
  drawAll();
  const invent = h(
    "a.button.quiet",
    { href: pages.invent },
    icon("invent"),
    h("span", null, "Invent a game"),
  );
  const main = h(
    "main.page",
    null,
    h("section.welcome", null, greeting(catalogue), choices, hardNote()),
    doors(),
    myGames(),
    ownShelf(catalogue),
    h("section", null, h("h2.unseen", null, "The games"), advice, tiles),
    keeping(),
  );
  app.replaceChildren(masthead(invent, recordOpener(app, catalogue.limits.record)), main);
  followAddress(() => filters.sized(), catalogue, drawAll);
}

/** @param {Catalogue} catalogue */
function greeting(catalogue) {
  return h(
    "div",
    null,
    h("h1", null, "Card games you have never played"),
    h("p.muted", null, "Play one now against bots", standalone ? "." : ", or send friends a link."),
    h("div.row", null, nightButton(catalogue), joinButton()),
  );
}

/** @param {Catalogue} catalogue @param {() => void} changed */
function tableChoices(catalogue, changed) {
  const bots = botsForAll(catalogue);
  /** @type {import("../../lib/forms.js").Pair[]} */
  const levels = bots.map((bot) => [bot.name, bot.level]);
  const choose = (/** @type {string} */ level) => changeSettings({ level });
  const usual = usualAmong(bots);
  return [
    // A phone has room for three side by side.
    bots.length > catalogue.bots.length
      ? h("label.field", null, h("span", null, "Bots"), dropdown(levels, usual, choose))
      : segments("Bots", levels, usual, choose),
    segments("Length", LENGTHS, settings.length, (length) => {
      changeSettings({ length });
      changed();
    }),
  ];
}

/** @param {Filters} filters @param {Game[]} games those that suit @param {Game} [first] */
function adviceOn(filters, games, first) {
  const [count, more] = [games.length, filters.moreIfQuick];
  const suiting = count === 1 ? "One game suits you. " : `${count} games suit you. `;
  return [
    count === 0 && "No game fits that many players into that time. Try allowing longer. ",
    count > 0 && count < filters.games.length && suiting,
    more > 0 && `Set Length to Quick for ${more}${count ? " more" : ""}. `,
    first && h("b", null, `New here? Start with ${first.title}. `),
    first?.start_here,
    first?.lesson && " ",
    first?.lesson && h("a", { href: lessonLink(first.id) }, "Learn it in two minutes."),
  ];
}
