/** Deciding on a night's next game: by the host, or by a vote. */

/** @import { Pair } from "../../../lib/forms.js" */
/** @import { Game, Night, Table } from "../../../lib/types.js" */
/** @import { Visit } from "../state/types.js" */
import { h } from "../../../lib/dom.js";
import { segments } from "../../../lib/forms.js";
import { commas, listed } from "../../../lib/language/formats.js";
import { t, tc, tn } from "../../../lib/language/translate.js";
import { titleOf } from "../../../lib/titles.js";
import { isolated } from "../../../lib/words.js";
import { asking, unless } from "../../../net/api.js";
import { gameOf, openHouseRules } from "../people/house_rules.js";
import { partners } from "../people/seats.js";
import { awaited, ballotOf, having, may, onDevice } from "../state/people.js";

/** The names of those who have voted for a game. @param {Table} table @param {Game} game */
export function backers(table, game) {
  const voters = having(table, "in").filter(({ vote }) => vote === game.id);
  return voters.map(({ name }) => isolated(name));
}

/** What the night is waiting for. @param {Table} table @param {Night} night */
export function statusLine(table, { stage }) {
  const { party, device } = table;
  const isReader = (/** @type {{number: number}} */ { number }) => Boolean(onDevice(table, number)) && device.length === 1;
  const names = awaited(table).map((person) => (isReader(person) ? tc("among {names} in: Waiting for {names}", "you") : isolated(person.name)));
  const host = isolated(party.members[party.in_charge].name);
  const [own, theirs] =
    stage === "open"
      ? [t("It is for you to choose a game"), t("Waiting for {host} to choose a game", { host })]
      : stage === "vote"
        ? [t("It is for you to count the votes"), t("Waiting for {host} to count the votes", { host })]
        : [t("It is for you to deal"), t("Waiting for {host} to deal", { host })];
  const words = names.length ? t("Waiting for {names}", { names: listed(names) }) : may(table, "lead") ? own : theirs;
  return h("p.muted", { role: "status", "data-key": "status" }, words);
}

/** Returns its view. @param {Visit} visit */
export function nextGame(visit) {
  /** On a shared device, the one who has asked to vote out of turn. @type {number | null} */
  let chosen = null;
  /** @param {Night} night */
  return (night) => {
    if (night.stage === "vote") return vote(visit, night, chosen, (to) => (chosen = to));
    return night.stage === "open" ? choice(visit, night) : picked(visit, night);
  };
}

/** @param {Visit} visit @param {Night} night */
function choice(visit, night) {
  const { table, api } = visit;
  return [
    h("h2", null, night.games ? t("The next game") : t("The first game")),
    statusLine(table, night),
    may(table, "lead") && [
      stageButton(visit, "vote", t("Let everyone vote")),
      ballot(visit, night, (game) => api.post("night/pick", { game: game.id })),
    ],
  ];
}

/** @param {Visit} visit @param {Night} night @param {number | null} chosen @param {(to: number | null) => void} choose */
function vote(visit, night, chosen, choose) {
  const { table, api } = visit;
  const { voters, voter } = ballotOf(table, chosen);
  const isShared = voter && voters.length > 1;
  /** @type {Pair[]} */
  const names = voters.map(({ number, name }) => [`${number}`, name]);
  const cast = (/** @type {Game} */ game) =>
    api.post("night/vote", { game: game.id, member: voter?.number }).then(() => choose(null));
  return [
    h("h2", null, isShared ? t("{name}: vote for the next game", { name: isolated(voter.name) }) : t("Vote for the next game")),
    statusLine(table, night),
    isShared && segments(t("Who is voting"), names, `${voter.number}`, (to) => choose(Number(to))),
    ballot(visit, night, voter && cast),
    may(table, "lead") &&
      h(
        "div.row",
        null,
        stageButton(visit, "picked", t("Count the votes now")),
        stageButton(visit, "open", t("Choose it myself")),
      ),
  ];
}

/** @param {Visit} visit @param {Night} night */
function picked(visit, night) {
  const { table, api } = visit;
  const game = gameOf(visit);
  const people = having(table, "in").length;
  const bots = table.seats.length - people;
  const onclick = asking(() => api.post("night/deal").catch(unless("already_dealt")));
  const isAwaiting = having(table, "asked").length > 0;
  // Translators: "them" are the people who have not yet answered.
  let words = isAwaiting ? t("Deal without them") : tc("button: deal the cards", "Deal");
  if (bots > 0)
    words = isAwaiting
      ? tn("Deal without them, with {n} bot", "Deal without them, with {n} bots", bots)
      : tn("Deal, with {n} bot", "Deal, with {n} bots", bots);
  const tooMany = tn("It seats {seats}, so {n} must sit out.", "It seats {seats}, so {n} must sit out.", -bots, { seats: table.seats.length });
  const deal = { "data-key": "deal", onclick, disabled: bots < 0 || !people };
  return [
    h("h2", null, t("Next: {game}", { game: titleOf(table) })),
    game && h("p", null, game.pitch),
    partners(table),
    statusLine(table, night),
    bots < 0 && h("p.warning", null, tooMany),
    may(table, "deal") && h("button.primary", deal, words),
    may(table, "lead") &&
      h(
        "div.row",
        null,
        stageButton(visit, "open", t("Choose another game")),
        game && h("button", { onclick: () => openHouseRules(visit, game) }, t("Bots and house rules")),
      ),
  ];
}

/** @param {Visit} visit @param {Night["stage"]} stage @param {string} words */
export function stageButton({ api }, stage, words) {
  const onclick = asking(() => api.post("night/stage", { stage }));
  return h("button", { "data-key": stage, onclick }, words);
}

/** The games that can seat everyone. @param {Visit} visit @param {Night} night @param {(game: Game) => Promise<unknown>} [choose] */
function ballot({ table, catalogue }, night, choose) {
  const people = having(table, "in").length;
  const games = catalogue.games.filter((game) => people <= Math.max(...game.players));
  const length = night.quick ? "quick" : "full";
  const items = games.map((game) => {
    const minutes = game.minutes.by_players?.[length]?.[people]?.people ?? game.minutes[length];
    const bots = (game.players.find((count) => count >= people) ?? people) - people;
    const votes = backers(table, game);
    const facts = [
      minutes && t("about {n} min", { n: minutes }),
      people > 1 && bots > 0 && tn("with {n} bot", "with {n} bots", bots),
      night.results.some((result) => result.game === game.id) && tc("a game that this night has had", "played"),
    ];
    const props = {
      "data-game": game.id,
      "data-once": true,
      title: game.pitch,
      disabled: !choose,
      class: votes.length > 0 && "gold",
      onclick: choose && asking(() => choose(game)),
    };
    const note = commas(votes) || facts.filter(Boolean).join(" · ");
    return h("li", { "data-key": game.id }, h("button", props, h("b", null, game.title), h("small", null, note)));
  });
  const spare = catalogue.games.length - games.length;
  return [
    h("ul.plain.ballot", null, items),
    spare > 0 &&
      h(
        "p.small.muted",
        null,
        tn("{n} game can't seat {people}, unless someone sits out.", "{n} games can't seat {people}, unless someone sits out.", spare, { people }),
      ),
  ];
}
