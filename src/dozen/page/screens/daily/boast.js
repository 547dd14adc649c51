/** A daily deal's result in words, and as a message that gives no card away. */

/** @import { Day } from "./diary.js" */
import { ordinal } from "../../lib/language/formats.js";
import { t, tn } from "../../lib/language/translate.js";

/** @typedef {NonNullable<Day["result"]>} Result */

/** @param {Result} result */
export function verdictOn({ versus, hints, bot_moved }) {
  const verdict = {
    ahead: t("Ahead of the level 4 bot"),
    level: t("Even with the level 4 bot"),
    behind: t("Behind the level 4 bot"),
  }[versus];
  // Translators: {verdict} is such as "Ahead of the level 4 bot".
  if (!hints) return bot_moved ? t("{verdict}, with moves made by a bot", { verdict }) : verdict;
  return bot_moved
    ? tn("{verdict}, with {n} hint and moves made by a bot", "{verdict}, with {n} hints and moves made by a bot", hints, { verdict })
    : tn("{verdict}, with {n} hint", "{verdict}, with {n} hints", hints, { verdict });
}

/** @param {string} date @param {Result} result @param {number} streak @param {string | null} address */
export function boast(date, result, streak, address) {
  const { title, players, you, bot, hints } = result;
  /** A square for each player, filled as far up as this one came. @param {{place: number}} finish @param {string} square */
  const climb = ({ place }, square) =>
    `${Array.from({ length: players }, (_, at) => (at <= players - place ? square : "⬜")).join("")} ${ordinal(place)}`;
  const lines = [
    `Dozen ${date} · ${title}`,
    `🙂 ${climb(you, "🟩")}${you.place === 1 ? " 👑" : ""}${hints ? " 💡" : ""}`,
    `🤖 ${climb(bot, "🟦")}`,
    verdictOn(result),
    streak > 1 && `🔥 ${tn("{n}-day streak", "{n}-day streak", streak)}`,
    address,
  ];
  return lines.filter(Boolean).join("\n");
}
