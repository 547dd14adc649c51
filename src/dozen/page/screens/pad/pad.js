/** The score pad's screen. It keeps what was entered, and the host does every sum. */

/** @import { Catalogue, Game, RoundEnd, Setting, Sheet, Standing } from "../../lib/types.js" */
import { asking, request } from "../../net/api.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { masthead } from "../common/masthead.js";
import { verdict } from "../../board/results/scores.js";
import { recall, remember } from "../../lib/storage.js";
import { Names, ordinal, signed } from "../../lib/words.js";
import { enterRound } from "./round.js";
import { padSetup } from "./setup.js";

/**
 * @typedef {{winner?: number, seats: Record<string, any>[]}} Entered
 * @typedef {{game: string, names: string[], options: Record<string, Setting>, rounds: Entered[]}} Pad
 * @typedef {{name: string, label: string, kind: "cards" | "count" | "card" | "rows"}} Field
 * @typedef {{deck: string, goal: string, score_label: string, scores: number[],
 * standings: Standing[], winners: number[], is_over: boolean, sheet: Sheet | null, winner: string,
 * fields: Field[], cards: string[], rounds: RoundEnd[]}} Sums
 */

/** @param {Pad} pad @returns {Promise<Sums>} */
function addUp({ game, names, options, rounds }) {
  const body = { players: names.length, options, rounds };
  return request("POST", `/api/games/${game}/pad`, { body, repeatable: true });
}

/** @param {HTMLElement} app @param {Catalogue} catalogue */
export async function showPad(app, catalogue) {
  const games = catalogue.games.filter((game) => game.pad);
  const main = h("main.page.narrow.pad");
  const kept = recall("pad", /** @type {Pad | null} */ (null));
  document.title = "Score pad · Dozen";
  app.replaceChildren(masthead(), main);

  /** Nothing is kept until the host has accepted it. @param {Pad} pad */
  async function change(pad) {
    const sums = await addUp(pad);
    remember("pad", pad);
    const game = /** @type {Game} */ (games.find(({ id }) => id === pad.game));
    main.replaceChildren(...sheet(game, pad, sums, change, () => begin(pad)));
  }
  /** @param {Pad | null} last */
  function begin(last) {
    const back = last?.rounds.length ? () => change(last) : null;
    main.replaceChildren(...padSetup(games, catalogue.limits.name, last, change, back));
  }
  if (kept && games.some(({ id }) => id === kept.game)) await change(kept);
  else begin(null);
}

/**
 * @param {Game} game
 * @param {Pad} pad
 * @param {Sums} sums
 * @param {(pad: Pad) => Promise<void>} change
 * @param {() => void} startAgain
 */
function sheet(game, pad, sums, change, startAgain) {
  const { names, rounds } = pad;
  /** @param {number} at */
  const enter = (at) => {
    /** @param {Entered[]} entered */
    const save = async (...entered) => {
      await change({ ...pad, rounds: rounds.toSpliced(at, 1, ...entered) });
      document.querySelector("dialog")?.close();
      /** @type {HTMLElement} */ (document.querySelector(".pad .row button")).focus();
    };
    const remove = h("button", { type: "button", onclick: asking(() => save()) }, "Remove it");
    openDialog(`Round ${at + 1}`, enterRound(pad, sums, at, save, at < rounds.length && remove));
  };
  const lines = rounds.map((_, at) => {
    const props = { "aria-label": `Correct round ${at + 1}`, onclick: () => enter(at) };
    const gains = sums.rounds[at]?.gains.map((gain) => h("td", null, signed(gain)));
    const late = h("td.muted", { colspan: names.length }, "Not counted: the game was over");
    return h("tr", null, h("th", { scope: "row" }, h("button", props, `${at + 1} ✎`)), gains ?? late);
  });
  const places = sums.standings.map(({ place }) => ordinal(place));
  const totals = [line(sums.score_label, sums.scores), rounds.length > 0 && line("Place", places)];
  const ticks = sums.sheet?.rows.map(({ label, seats }) =>
    line(
      label,
      names.map((_, seat) => (seats.includes(seat) ? "✓" : "")),
    ),
  );
  const next = h("button.primary", { onclick: () => enter(rounds.length) }, `Enter round ${rounds.length + 1}`);
  const state = sums.is_over ? verdict(sums.winners, new Names(names, null)) : sums.goal;
  return [
    h("h1", null, `Score pad: ${game.title}`),
    h("p", { role: "status", class: sums.is_over ? "outcome" : "muted" }, state),
    table("Round", names, h("tbody", null, lines), h("tfoot", null, totals)),
    h("div.row", null, !sums.is_over && next, h("button", { onclick: startAgain }, "New pad")),
    sums.sheet ? table(sums.sheet.title, names, h("tbody", null, ticks)) : "",
  ];
}

/** @param {string} heading @param {(string | number)[]} cells */
function line(heading, cells) {
  const drawn = cells.map((cell) => h("td", null, cell));
  return h("tr", null, h("th", { scope: "row" }, heading), drawn);
}

/** @param {string} corner @param {string[]} names @param {HTMLElement[]} parts */
function table(corner, names, ...parts) {
  const heads = [corner, ...names].map((name) => h("th", { scope: "col" }, name));
  const whole = h("table", null, h("thead", null, h("tr", null, heads)), parts);
  return h("div.ledger", { tabindex: 0, role: "group", "aria-label": corner }, whole);
}
