/** The ways to a lesson. None of them stands between a player and their cards. */

/** @import { Part } from "../table/part.js" */
/** @import { Catalogue, Game, Table } from "../../lib/types.js" */
import { slugOf, titleOf } from "../../lib/titles.js";
import { h, icon, iconButton } from "../../lib/dom.js";
import { labelled } from "../../lib/language/formats.js";
import { t } from "../../lib/language/translate.js";
import { keepProgress, progressIn } from "./progress.js";

/** A player who has made this many moves has answered the offer. */
const MOVES_OFFERED_FOR = 4;

/** A lesson opens at the present address, and so returns to it. @param {string} game */
export function lessonLink(game) {
  return `#learn=${encodeURIComponent(slugOf(game))}`;
}

/** A table's game, if it has a lesson. @param {Table} table @param {Catalogue} catalogue */
export function taughtGame(table, catalogue) {
  return catalogue.games.find((game) => game.id === table.game && game.lesson);
}

/**
 * For a game's rules and a table's menu.
 * @param {Game | undefined} game
 * @param {string} words
 * @param {string} [look]
 */
export function learnButton(game, words, look) {
  if (!game?.lesson) return null;
  const { learned } = progressIn(game.id);
  const lesson = labelled(words, game.title);
  const label = learned ? t("{lesson} (done)", { lesson }) : lesson;
  const props = { href: lessonLink(game.id), "aria-label": label, class: look };
  return h("a.button", props, icon(learned ? "check" : "learn"), words);
}

/** @param {Table} table @param {Catalogue} catalogue */
export function offerWhileWaiting(table, catalogue) {
  const game = taughtGame(table, catalogue);
  if (!game || table.seat === null) return [];
  const { learned } = progressIn(game.id);
  const words = t("A few minutes of guided play. You keep your seat, and are brought back for the deal.");
  const link = { href: `${lessonLink(game.id)}&until=deal`, class: !learned && "gold" };
  return [
    h(
      "section.box.column",
      null,
      h("h2", null, learned ? t("While you wait") : t("New to {game}?", { game: game.title })),
      h("p.muted", null, words),
      h("a.button", link, icon("learn"), learned ? t("Take the lesson again") : t("Learn while you wait")),
    ),
  ];
}

/** At a browser's first table of a game, the bar offers the lesson until play is under way. @returns {Part} */
export function lessonOffer() {
  let moves = 0;
  /** @param {Table} table */
  const isOffered = (table) => {
    const { learned, offeredAt } = progressIn(table.game);
    return table.seat !== null && !learned && offeredAt === table.id;
  };
  /** @param {Table} table */
  const decline = (table) => keepProgress(table.game, { offeredAt: "" });
  return {
    shown({ table, catalogue }, entries) {
      const isFirst = table.seat !== null && progressIn(table.game).offeredAt === null;
      if (isFirst && taughtGame(table, catalogue)) keepProgress(table.game, { offeredAt: table.id });
      const hasMoved = entries.some((entry) => entry.kind === "move" && entry.seat === table.seat);
      if (hasMoved && ++moves === MOVES_OFFERED_FOR && isOffered(table)) decline(table);
    },
    buttons({ table, view }) {
      const link = { href: lessonLink(table.game), title: t("Take the lesson for {game}", { game: titleOf(table) }) };
      return (
        isOffered(table) &&
        !view.is_over &&
        h(
          "div.lesson-offer",
          null,
          // Translators: this and t("Learn it") share a phone's top bar with the game's title, so keep them short.
          h("a", link, icon("learn"), h("span", null, t("New here?")), " ", h("b", null, t("Learn it"))),
          iconButton("close", t("No lesson, thanks"), { onclick: () => decline(table) }),
        )
      );
    },
  };
}
