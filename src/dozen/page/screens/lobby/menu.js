/** The lobby's menu: what is wanted now and then, and is no way to a game. */

/** @import { Catalogue } from "../../lib/types.js" */
/** @import { YourGames } from "./your_games.js" */
import { h, icon, iconButton } from "../../lib/dom.js";
import { control } from "../../lib/forms.js";
import { t } from "../../lib/language/translate.js";
import { pages, standalone } from "../../net/transport.js";
import { openCast } from "../cast/gallery.js";
import { inEnglish } from "../common/guide.js";
import { recordOpener } from "../replay/opener.js";

/** @param {HTMLElement} app @param {Catalogue} catalogue @param {YourGames} yourGames */
export function menu(app, catalogue, yourGames) {
  const toKeeping = () => /** @type {HTMLElement | null} */ (document.querySelector(".keeping button"))?.focus();
  const items = h(
    "div.menu",
    null,
    h("button.quiet", { onclick: () => openCast(catalogue) }, icon("people"), t("The cast")),
    h("a.button.quiet", { href: "#pad" }, icon("notebook"), t("Score pad")),
    h("a.button.quiet", { href: pages.invent, hreflang: "en" }, icon("invent"), inEnglish(t("Invent a game"))),
    recordOpener(app, catalogue.limits.record),
    standalone && h("button.quiet", { onclick: toKeeping }, icon("download"), t("Keeping your games")),
    yourGames.tables.length > 0 && h("button.quiet", { onclick: () => yourGames.askWhichToRemove() }, icon("close"), t("Remove games…")),
  );
  const onclick = (/** @type {Event} */ event) => control(event).togglePopover(false);
  return [
    iconButton("menu", t("Menu"), { popovertarget: "lobby-menu" }),
    h("div.lobby-menu", { id: "lobby-menu", popover: "auto", onclick }, items),
  ];
}
