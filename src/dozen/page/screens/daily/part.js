/** At a daily deal's table, the result takes the place of a rematch. */

/** @import { Part } from "../table/part.js" */
import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/language/translate.js";
import * as stored from "../../lib/storage/stored.js";
import { titleOf } from "../../lib/titles.js";
import { reasonOf } from "../../net/api.js";
import { pages } from "../../net/transport.js";
import { catchUp, rewordResult } from "./diary.js";
import { report } from "./result.js";
import { countdown, week } from "./week.js";

/** At any other table it does nothing. @returns {Part} */
export function dailyPart() {
  const id = pages.tableHere();
  const [date] = Object.entries(stored.daily.get()).find(([, { ticket }]) => ticket && ticket.id === id) ?? [];
  if (!date) return {};
  let problem = "";
  return {
    ownWaysOut: true,
    shown({ table }) {
      catchUp([table])
        .then(() => rewordResult(date))
        .catch((error) => (problem = reasonOf(error)))
        .finally(redraw);
    },
    actions: ({ view }) => view.is_over && h("a.button.primary", { href: `${pages.home}#daily` }, t("Today's deal")),
    resultBody({ table }) {
      const result = stored.daily.get()[date]?.result;
      return h("div.column.daily-result", null, result ? [report(date, result, titleOf(table)), week(), countdown()] : problem);
    },
    resultFoot: () =>
      h(
        "div.row.evenly",
        null,
        h("a.button", { href: "#replay" }, t("Replay and review")),
        h("a.button", { href: pages.home }, t("All games")),
      ),
  };
}
