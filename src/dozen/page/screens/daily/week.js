/** The last seven days of daily deals, and the time until the next. */

import { classes, h, icon } from "../../lib/dom.js";
import * as stored from "../../lib/storage/stored.js";
import { ordinal } from "../../lib/words.js";
import { verdictOn } from "./boast.js";
import { today } from "./diary.js";

export function week() {
  const days = stored.daily.get();
  const cells = [6, 5, 4, 3, 2, 1, 0].map((back) => {
    const date = today(back);
    const result = days[date]?.result;
    const weekday = new Date(date).toLocaleDateString([], { weekday: "short", timeZone: "UTC" });
    const words = result ? `${ordinal(result.you.place)}. ${verdictOn(result)}.` : back ? "Not played." : "Today.";
    const mark = result && (result.you.place === 1 ? icon("crown") : ordinal(result.you.place));
    return h(
      "li",
      { "data-key": date, class: classes({ done: result, first: result?.you.place === 1, today: !back }) },
      weekday,
      h("b", { "aria-hidden": true }, mark),
      h("span.unseen", null, `: ${words}`),
    );
  });
  return h("ol.plain.week", { "aria-label": "The last seven days" }, cells);
}

export function countdown(now = new Date()) {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const minutes = Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
  const left = minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return h("p.muted.countdown", null, "The next deal is in ", h("b", null, left), ".");
}
