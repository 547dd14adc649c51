/** A game's rules over the lobby, at the address `#rules=GAME`. */

/** @import { Catalogue, Game } from "../../lib/types.js" */
import { gameAt, slugOf } from "../../lib/titles.js";
import { nameTab } from "../../lib/device/alerts.js";
import { openDialog, toast } from "../../lib/dialog.js";
import { h, iconButton } from "../../lib/dom.js";
import { gapAfter, labelled, listed, sentences } from "../../lib/language/formats.js";
import { t } from "../../lib/language/translate.js";
import { learnButton } from "../lesson/offers.js";
import { RulesPage } from "../common/rules.js";
import { settings } from "../../lib/settings.js";
import { botsFor } from "../setup/bots.js";
import { sized, usualLengthChoice, usualLevelChoice } from "./filters.js";
import { playerRange, toSetup, waysToPlay } from "./ways.js";

/** Whether a change of address only opens or closes some rules. @param {HashChangeEvent} event */
export function onlyTurnsRules({ oldURL, newURL }) {
  const isLobby = document.querySelector(".tiles") !== null;
  return isLobby && [oldURL, newURL].every((url) => /^(#rules=.*)?$/.test(new URL(url).hash));
}

/** Give the rules a step of their own in the history, so that Back closes them. @param {Game} game */
export function visitRules(game) {
  history.pushState({ fromLobby: true }, "", `#${new URLSearchParams({ rules: slugOf(game.id) })}`);
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * Keep the rules that the address names open, and no others.
 * @param {Catalogue} catalogue
 */
export function followAddress(catalogue) {
  /** @type {HTMLDialogElement | undefined} */
  let shown;
  function follow() {
    const id = new URLSearchParams(location.hash.slice(1)).get("rules");
    const game = gameAt(sized(catalogue.games), id?.toLowerCase() ?? null);
    shown?.close();
    shown = game && openRules(game, catalogue);
    nameTab(() => (game ? t("How to play {game}", { game: game.title }) : ""));
    if (id !== null && !game) toast(t("There is no game by that name here. These are all of them."));
    const dialog = shown;
    dialog?.addEventListener("close", () => shown === dialog && leave());
  }
  function leave() {
    if (history.state?.fromLobby) return history.back();
    history.replaceState(null, "", location.pathname + location.search);
    follow();
  }
  addEventListener("popstate", follow);
  follow();
}

/** @param {Game} game @param {Catalogue} catalogue */
function openRules(game, catalogue) {
  // These are the rules that "Play now" would deal.
  const path = () => `/api/games/${game.id}/rules${settings.length === "quick" ? "?quick=true" : ""}`;
  const lengths = usualLengthChoice(() => page.show(path()));
  const hasQuick = Object.keys(game.quick).length > 0;
  const levels = usualLevelChoice(botsFor(catalogue, game, game.default_players));
  const page = new RulesPage(path(), about(game), levels, hasQuick && lengths, learnButton(game, t("Learn by playing")));
  page.element.tabIndex = 0;
  const dialog = openDialog(game.title, page.element);
  const setup = iconButton("settings", labelled(t("House rules and seats"), game.title), { onclick: toSetup(game, catalogue, false) });
  dialog.append(waysToPlay(game, catalogue, setup));
  return dialog;
}

/** @param {Game} game */
function about({ title, weight, best_with, also_called, inventor }) {
  const names = also_called?.filter((name) => name !== title) ?? [];
  // Translators: how much there is to learn in a game.
  const weights = { light: t("Simple."), medium: t("A few twists."), heavy: t("More to learn.") };
  const facts = sentences(
    // Translators: a number of players, such as "3–5".
    best_with && t("Best with {players}.", { players: playerRange(best_with) }),
    names.length > 0 && t("Also called {names}.", { names: listed(names, "disjunction") }),
    inventor && t("Invented by {inventor}.", { inventor }),
  );
  return h("p.about.small.muted", null, weight && [h("span.weight", { "data-weight": weight }, weights[weight]), gapAfter(weights[weight])], facts);
}
