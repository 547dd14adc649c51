/** The standings, and how rounds were scored. */

/** @import { Entry, RoundEnd, Standing, View } from "../../lib/types.js" */
/** @import { Names } from "../../lib/words.js" */
import { h, icon } from "../../lib/dom.js";
import { sums } from "./sums.js";
import { listed, ordinal, signed } from "../../lib/language/formats.js";
import { t, tc, tn } from "../../lib/language/translate.js";

/** @param {number[]} winners @param {Names} names */
export function verdict(winners, names) {
  if (!winners.length) return t("No winner");
  const values = { names: listed(names.all(winners)) };
  if (!winners.some((seat) => seat === names.reader)) return tn("{names} won", "{names} won", winners.length, values);
  return winners.length > 1 ? tc("the reader and others: You and Bo", "{names} won", values) : t("You won");
}

/** How a finished game went for a seat: "You came 2nd, behind by 1 point." @param {View} view @param {number} seat */
export function placing({ standings, winners, sides }, seat) {
  const { place, behind } = standings[seat];
  const partners = sides?.find((side) => side.includes(seat))?.length ?? 1;
  if (!winners.length) return "";
  if (winners.includes(seat)) {
    const lead = standings.find((each) => each.place === 2)?.behind;
    // Translators: {gap} is the game's "by 2 points".
    return winners.length === partners && lead ? t("You came first, {gap}.", { gap: lead }) : "";
  }
  const isJoint = standings.filter((each) => each.place === place).length > partners;
  const values = { place: ordinal(place), gap: behind };
  if (!behind) return isJoint ? t("You came joint {place}.", values) : t("You came {place}.", values);
  // Translators: {place} is such as "2nd", and {gap} is the game's "by 2 points".
  return isJoint ? t("You came joint {place}, behind {gap}.", values) : t("You came {place}, behind {gap}.", values);
}

/** @param {Entry[]} log */
export function roundsIn(log) {
  return log.filter((entry) => entry.kind === "round");
}

/**
 * The seats by place, or in their own order if the view has no standings.
 * @param {View} view
 * @param {Names} names
 * @param {RoundEnd} [round] adds what each seat gained, and the sums behind it
 */
export function scoreTable(view, names, round) {
  const { standings } = view;
  const scores = round?.scores ?? view.scores;
  const gains = round && `${round.gains}` !== `${scores}` ? round.gains : null;
  const order = [...scores.keys()].sort((a, b) => standings[a]?.place - standings[b]?.place || 0);
  /** @param {number} seat */
  const sideOf = (seat) => view.sides?.find((side) => side.includes(seat)) ?? [seat];
  const rows = order.map((seat) => {
    const side = sideOf(seat);
    if (seat !== side[0]) return null;
    const standing = standings.at(seat);
    const crown =
      view.is_over &&
      view.winners.includes(seat) &&
      h("span.crown", { role: "img", "aria-label": t("Winner") }, icon("crown"));
    return h(
      "tr",
      { class: side.some((each) => each === names.reader) && "own", "data-key": seat },
      h(
        "th",
        { scope: "row" },
        standing && h("span.place", { "data-place": standing.place }, ordinal(standing.place)),
        h("b", null, listed(names.all(side)), crown),
        standing && h("small", null, explained(standing)),
      ),
      gains && h("td.gained", null, gains[seat] ? signed(gains[seat]) : "–"),
      h("td.total", null, scores[seat]),
    );
  });
  const heads = [t("Player"), gains && t("This round"), view.score_label].map(
    (title) => title && h("th", { scope: "col" }, title),
  );
  return h(
    "div.reckoning",
    null,
    h("table.scores", null, h("thead", null, h("tr", null, heads)), h("tbody", null, rows)),
    round && sums(view, names, round, order),
  );
}

/** Why a seat has its place. @param {Standing} standing */
function explained({ progress, repeats_score, behind }) {
  // Translators: under a player's name. {gap} is the game's "by 2 points".
  return [!repeats_score && progress, behind && t("behind {gap}", { gap: behind })].filter(Boolean).join(" · ");
}

export class ScoresPage {
  /** A round's cards are drawn only once it is opened. @type {Set<number>} */
  #opened = new Set();

  /** @param {View} view @param {Names} names @param {Entry[]} log */
  view(view, names, log) {
    const past = { ...view, is_over: false, standings: [] };
    const rounds = roundsIn(log).map((round) => {
      return h(
        "details.past-round",
        { "data-key": round.n },
        h(
          "summary",
          { onclick: () => this.#opened.add(round.n) },
          h("h2", null, t("Round {n}", { n: round.round })),
          " ",
          h("small", null, names.rich(round.text)),
        ),
        this.#opened.has(round.n) && scoreTable(past, names, round),
      );
    });
    return [h("p", null, view.goal), scoreTable(view, names), ...rounds.reverse()];
  }
}
