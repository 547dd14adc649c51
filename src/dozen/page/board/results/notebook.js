/** Where cards can be refused: each one tried, on what, and at the end the rules that decided. */

/** @import { Scene } from "../model/scene.js" */
/** @import { Entry, RoundEnd, Trial } from "../../lib/types.js" */
import { card, spoken } from "../cards/card.js";
import { h } from "../../lib/dom.js";
import { roundsIn } from "./scores.js";
import { labelled } from "../../lib/language/formats.js";
import { t, tc } from "../../lib/language/translate.js";

/** @typedef {Trial & {n: number, seat: number, round: number}} Tried */

/** @param {Entry[]} log */
export function hasTrials(log) {
  return log.some((entry) => entry.kind === "move" && entry.trial);
}

/** @param {Scene} scene @param {Entry[]} log */
export function notebookPage(scene, log) {
  /** @type {Tried[]} */
  const trials = [];
  let { round } = scene.view;
  for (const entry of log.toReversed()) {
    if (entry.kind === "round") round = entry.round;
    if (entry.kind === "move" && entry.trial)
      trials.push({ ...entry.trial, n: entry.n, seat: entry.seat, round });
  }
  const rounds = [...new Set(trials.map((trial) => trial.round))].map((number) => {
    const tried = trials.filter((trial) => trial.round === number);
    return h(
      "section.notebook",
      { "data-key": number },
      scene.view.round > 1 && h("h2", null, t("Round {n}", { n: number })),
      [false, true].flatMap((accepted) => column(scene, tried, accepted)),
    );
  });
  return [
    revealedRules(scene, roundsIn(log).at(-1)),
    h("p.muted", null, t("Every card tried, over the one that it was tried on. The latest is first.")),
    ...rounds,
  ];
}

/** @param {Pick<Scene, "names" | "words">} scene @param {RoundEnd} [round] */
export function revealedRules({ names, words }, round) {
  if (!round?.revealed.length) return null;
  const lines = round.revealed.map(({ text, words_of: at }) =>
    h("li", null, names.rich(text), at !== null && words[at] && h("q", null, words[at])),
  );
  return h("section.revealed", null, h("h3", null, t("The secret rules were")), h("ul", null, lines));
}

/** @param {Scene} scene @param {Tried[]} tried @param {boolean} accepted */
function column(scene, tried, accepted) {
  const title = accepted ? tc("heading over cards", "Accepted") : tc("heading over cards", "Refused");
  const kind = accepted ? "accepted" : "refused";
  const pairs = tried.filter((each) => each.accepted === accepted).map((each) => pair(scene, each));
  return [
    h("h3", { "data-key": kind }, labelled(title, pairs.length || tc("no cards", "none"))),
    h("ol.plain", { "data-key": kind, class: kind, "aria-label": title }, pairs),
  ];
}

/** @param {Scene} scene @param {Tried} trial */
function pair({ view: { deck }, names }, { n, seat, card: name, on, out_of_turn: outOfTurn, effects }) {
  const said = on ? t("{card} on {other}", { card: spoken(deck, name), other: spoken(deck, on) }) : spoken(deck, name);
  const cards = [on && h("span", null, card(deck, on, "brief")), card(deck, name, "brief")];
  return h(
    "li",
    { "data-key": n },
    h("span.pair", { role: "img", "aria-label": said }, cards),
    h("small", null, names.of(seat)),
    effects?.map((effect) => h("small", null, effect)),
    outOfTurn && h("small.error", null, t("out of turn")),
  );
}
