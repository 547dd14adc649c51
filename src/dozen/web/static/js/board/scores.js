/** The standings, and how rounds were scored. */

/** @import { Entry, RoundEnd, View } from "../types.js" */
/** @import { Names } from "../words.js" */
import { h, icon } from "../dom.js";
import { listed } from "../words.js";

/** @param {number[]} winners @param {Names} names */
export function verdict(winners, names) {
  if (!winners.length) return "No winner";
  const readerFirst = winners.toSorted(
    (a, b) => Number(b === names.reader) - Number(a === names.reader),
  );
  return `${listed(readerFirst.map((seat) => names.of(seat)))} won`;
}

/** @param {Entry[]} log */
export function roundsIn(log) {
  return log.filter((entry) => entry.kind === "round");
}

/**
 * @param {View} view
 * @param {Names} names
 * @param {RoundEnd} [round] adds what each seat was left with and gained
 */
export function scoreTable(view, names, round) {
  const crowned = view.is_over ? view.winners : [round?.winner];
  /** @type {[string, (number | string)[]][]} */
  const columns = [];
  if (round?.cards_left.some(Boolean)) columns.push(["In hand", round.cards_left]);
  if (round)
    columns.push(["This round", round.gains.map((gain) => (gain > 0 ? `+${gain}` : gain || "–"))]);
  columns.push([view.score_label, round?.scores ?? view.scores]);
  const rows = view.scores.map((_, seat) => {
    const crown =
      crowned.includes(seat) &&
      h("span.crown", { role: "img", "aria-label": "Winner" }, icon("crown"));
    const cells = columns.map(([, values]) => h("td", null, values[seat]));
    return h(
      "tr",
      { class: seat === names.reader && "own" },
      h("th", { scope: "row" }, names.of(seat), crown),
      cells,
    );
  });
  const heads = ["Player", ...columns.map(([title]) => title)].map((title) =>
    h("th", { scope: "col" }, title),
  );
  return h("table.scores", null, h("thead", null, h("tr", null, heads)), h("tbody", null, rows));
}

/** @param {View} view @param {Names} names @param {Entry[]} log */
export function scoresPage(view, names, log) {
  const rounds = roundsIn(log).map((round) =>
    h(
      "section",
      { "data-key": round.n },
      h("h2", null, `Round ${round.round}`),
      h("p.small.muted", null, names.rich(round.text)),
      scoreTable({ ...view, is_over: false }, names, round),
    ),
  );
  return [h("p", null, view.goal), scoreTable(view, names), ...rounds.reverse()];
}
