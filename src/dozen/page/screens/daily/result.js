/** How a daily deal ended, beside how the bot did on the same cards. */

/** @import { Day } from "./diary.js" */
import { toast } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { ordinal } from "../../lib/words.js";
import { streak } from "./diary.js";

const VERDICTS = {
  ahead: "Ahead of the level 4 bot",
  level: "Even with the level 4 bot",
  behind: "Behind the level 4 bot",
};

/** @param {string} date @param {NonNullable<Day["result"]>} result */
export function report(date, { title, players, you, bot, versus, bot_moved }) {
  const days = streak();
  const text = [
    `Dozen ${date}`,
    title,
    `${ordinal(you.place)} of ${players}`,
    VERDICTS[versus],
    bot_moved && "A bot made some of my moves",
    days > 0 && `${days}-day streak`,
  ]
    .filter(Boolean)
    .join(" · ");
  const share = async () => {
    getSelection()?.selectAllChildren(/** @type {Element} */ (document.querySelector(".to-share")));
    // Without https there is no clipboard, and the line is left selected.
    const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    toast(copied ? "Copied. It gives no card away." : "The line is selected, for you to copy.");
  };
  const rows = Object.entries({ You: you, "The level 4 bot": bot }).map(([who, { place, progress }]) =>
    h("tr", null, h("th", { scope: "row" }, who), h("td", null, ordinal(place)), h("td", null, progress)),
  );
  return [
    h("p", null, h("b", null, VERDICTS[versus]), ", on the same cards."),
    h("table", null, h("tbody", null, rows)),
    h("p.to-share", null, text),
    h("button", { onclick: share }, "Copy to share"),
  ];
}
