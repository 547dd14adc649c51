/** A daily deal's result in words, and as a message that gives no card away. */

/** @import { Day } from "./diary.js" */
import { ordinal, plural } from "../../lib/words.js";

/** @typedef {NonNullable<Day["result"]>} Result */

const VERDICTS = {
  ahead: "Ahead of the level 4 bot",
  level: "Even with the level 4 bot",
  behind: "Behind the level 4 bot",
};

/** @param {Result} result */
export function verdictOn({ versus, hints, bot_moved }) {
  const help = [hints && plural(hints, "hint"), bot_moved && "moves made by a bot"].filter(Boolean).join(" and ");
  return help ? `${VERDICTS[versus]}, with ${help}` : VERDICTS[versus];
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
    streak > 1 && `🔥 ${streak}-day streak`,
    address,
  ];
  return lines.filter(Boolean).join("\n");
}
