/** Deciding on a night's next game: by the host, or by a vote. */

/** @import { Pair } from "../../../lib/forms.js" */
/** @import { Game, Night, Table } from "../../../lib/types.js" */
/** @import { Visit } from "../state/types.js" */
import { h } from "../../../lib/dom.js";
import { segments } from "../../../lib/forms.js";
import { titleOf } from "../../../lib/titles.js";
import { isolated, listed, plural } from "../../../lib/words.js";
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
  const names = awaited(table).map(({ number, name }) =>
    onDevice(table, number) && device.length === 1 ? "you" : isolated(name),
  );
  const host = isolated(party.members[party.in_charge].name);
  const [own, theirs] =
    stage === "open"
      ? ["It is for you to choose a game", `Waiting for ${host} to choose a game`]
      : stage === "vote"
        ? ["It is for you to count the votes", `Waiting for ${host} to count the votes`]
        : ["It is for you to deal", `Waiting for ${host} to deal`];
  const words = names.length ? `Waiting for ${listed(names)}` : may(table, "lead") ? own : theirs;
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
    h("h2", null, night.games ? "The next game" : "The first game"),
    statusLine(table, night),
    may(table, "lead") && [
      stageButton(visit, "vote", "Let everyone vote"),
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
    h("h2", null, isShared ? `${isolated(voter.name)}: vote for the next game` : "Vote for the next game"),
    statusLine(table, night),
    isShared && segments("Who is voting", names, `${voter.number}`, (to) => choose(Number(to))),
    ballot(visit, night, voter && cast),
    may(table, "lead") &&
      h(
        "div.row",
        null,
        stageButton(visit, "picked", "Count the votes now"),
        stageButton(visit, "open", "Choose it myself"),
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
  const words = having(table, "asked").length ? "Deal without them" : "Deal";
  const deal = { "data-key": "deal", onclick, disabled: bots < 0 || !people };
  return [
    h("h2", null, `Next: ${titleOf(table)}`),
    game && h("p", null, game.pitch),
    partners(table),
    statusLine(table, night),
    bots < 0 && h("p.warning", null, `It seats ${table.seats.length}, so ${-bots} must sit out.`),
    may(table, "deal") && h("button.primary", deal, bots > 0 ? `${words}, with ${plural(bots, "bot")}` : words),
    may(table, "lead") &&
      h(
        "div.row",
        null,
        stageButton(visit, "open", "Choose another game"),
        game && h("button", { onclick: () => openHouseRules(visit, game) }, "Bots and house rules"),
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
      minutes && `about ${minutes} min`,
      people > 1 && bots > 0 && `with ${plural(bots, "bot")}`,
      night.results.some((result) => result.game === game.id) && "played",
    ];
    const props = {
      "data-game": game.id,
      "data-once": true,
      title: game.pitch,
      disabled: !choose,
      class: votes.length > 0 && "gold",
      onclick: choose && asking(() => choose(game)),
    };
    const note = votes.join(", ") || facts.filter(Boolean).join(" · ");
    return h("li", { "data-key": game.id }, h("button", props, h("b", null, game.title), h("small", null, note)));
  });
  const spare = catalogue.games.length - games.length;
  return [
    h("ul.plain.ballot", null, items),
    spare > 0 && h("p.small.muted", null, `${plural(spare, "game")} can't seat ${people}, unless someone sits out.`),
  ];
}
