/** The last seven days of daily deals, and the time until the next. */

import { classes, h, icon } from "../../lib/dom.js";
import { dated, ordinal, sentences, withFullStop } from "../../lib/language/formats.js";
import { t, tp } from "../../lib/language/translate.js";
import * as stored from "../../lib/storage/stored.js";
import { verdictOn } from "./boast.js";
import { today } from "./diary.js";

export function week() {
  const days = stored.daily.get();
  const cells = [6, 5, 4, 3, 2, 1, 0].map((back) => {
    const date = today(back);
    const result = days[date]?.result;
    const weekday = dated(new Date(date), { weekday: "short", timeZone: "UTC" });
    const words = result ? sentences(...[ordinal(result.you.place), verdictOn(result)].map(withFullStop)) : back ? t("Not played.") : t("Today.");
    const mark = result && (result.you.place === 1 ? icon("crown") : ordinal(result.you.place));
    return h(
      "li",
      { "data-key": date, class: classes({ done: result, first: result?.you.place === 1, today: !back }) },
      weekday,
      h("b", { "aria-hidden": true }, mark),
      h("span.unseen", null, `: ${words}`),
    );
  });
  return h("ol.plain.week", { "aria-label": t("The last seven days") }, cells);
}

export function countdown(now = new Date()) {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const minutes = Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
  const left = minutes < 60 ? t("{n} min", { n: minutes }) : t("{hours} h {minutes} min", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
  return h("p.muted.countdown", null, tp("The next deal is in {time}.", { time: h("b", null, left) }));
}
