/** Making a table: in one click, or with seats and house rules chosen. */

/** @import { Pair } from "../../lib/forms.js" */
/** @import { Catalogue, Game } from "../../lib/types.js" */
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { control, dropdown, nameField, segments, setting } from "../../lib/forms.js";
import { t, tc } from "../../lib/language/translate.js";
import { settings } from "../../lib/settings.js";
import { asking, request, requestId } from "../../net/api.js";
import { takeSeat } from "../../net/seats.js";
import { canInvite } from "../../net/transport.js";
import { botsFor, usualFor } from "./bots.js";
import { farFriendsNote } from "./notes.js";
import { HouseRules } from "./options.js";

/** @returns {Pair[]} */
export const lengths = () => [
  ["quick", tc("a game's length", "Quick")],
  ["full", tc("a game's length", "Full")],
];

/** @returns {Pair[]} */
const people = () => (canInvite ? [["human", t("A friend")], ["guest", t("On this device")]] : [["guest", t("On this device")]]);

/** Asking twice for the same table, before the page has left for it, gets one. @type {Map<string, string>} */
const requestIds = new Map();

/** @param {Game} game @param {string} [level] */
export function playNow(game, level = usualFor(game, game.default_players)) {
  const seats = ["human", ...Array(game.default_players - 1).fill(level)];
  return makeTable(game, seats, settings.length === "quick" ? game.quick : {});
}

/** Quick or Full, for a game that has both. @param {HouseRules} rules */
export function lengthChoice(rules) {
  const choose = (/** @type {string} */ length) => rules.change({ quick: length === "quick" });
  return Object.keys(rules.game.quick).length > 0 && segments(tc("of a game", "Length"), lengths(), rules.quick ? "quick" : "full", choose);
}

/** @param {Game} game @param {number} players @param {(players: number) => void} choose */
export function playersChoice(game, players, choose) {
  return dropdown(game.players.map((count) => [`${count}`, `${count}`]), `${players}`, (count) => choose(Number(count)));
}

/** @param {Game} game @param {Catalogue} catalogue @param {boolean} withFriends */
export function openSetup(game, catalogue, withFriends) {
  const newcomer = withFriends ? (canInvite ? "human" : "guest") : settings.level;
  // A person's own game starts as they wrote it.
  const rules = new HouseRules(game, ["human"], !game.definition && settings.length === "quick");
  /** By seat, the names of those who will share this device. @type {string[]} */
  const names = [];

  /** A bot that does not play with so many gives way. @param {string[]} all */
  const reseat = (all) =>
    rules.change({ seats: all.map((who) => (who === "human" || who === "guest" ? who : usualFor(game, all.length, who))) });
  const resize = (/** @type {number} */ length) => reseat(Array.from({ length }, (_, seat) => rules.seats[seat] ?? newcomer));
  resize(game.default_players);

  /** @param {string} who @param {number} seat @param {string[]} seats */
  function seatChoice(who, seat, seats) {
    /** @type {Pair[]} */
    // Translators: {level} is such as "Level 3".
    const bots = botsFor(catalogue, game, seats.length).map((bot) => [bot.name, t("{level} bot", { level: bot.level })]);
    const kind = dropdown([...people(), ...bots], who, (to) => reseat(seats.with(seat, to)), { "aria-label": t("Seat {n}", { n: seat + 1 }) });
    const name = h("input", {
      "aria-label": t("The name in seat {n}", { n: seat + 1 }),
      placeholder: t("Their name"),
      maxlength: catalogue.limits.name,
      autocomplete: "off",
      value: names[seat],
      oninput: (/** @type {Event} */ event) => (names[seat] = control(event).value),
    });
    return seat > 0 && h("div.column", { "data-key": seat }, kind, who === "guest" && name);
  }

  let aboutSeats = t("“A friend” gets a link. “On this device” takes turns with you.");
  if (!canInvite) aboutSeats = t("You, bots, and anyone who will share this device.");
  else if (withFriends) aboutSeats = t("Bots can fill the seats of any who don't come.");
  const onsubmit = asking(() => {
    const guests = rules.seats.flatMap((who, seat) => (who === "guest" ? [names[seat] ?? ""] : []));
    return makeTable(game, rules.seats, rules.chosen(), guests);
  });
  openDialog(game.title, () =>
    h(
      "form.column",
      { onsubmit },
      nameField(catalogue.limits.name, withFriends),
      setting(t("Players"), aboutSeats, playersChoice(game, rules.seats.length, resize)),
      h("div.seat-choices", null, rules.seats.map(seatChoice)),
      lengthChoice(rules),
      h("details", { open: !withFriends }, h("summary", null, t("House rules")), rules.view()),
      h("button.primary", null, rules.seats.lastIndexOf("human") > 0 ? t("Get the link") : tc("button: deal the cards", "Deal")),
      withFriends && farFriendsNote(),
    ),
  );
}

/** @param {Game} game @param {string[]} seats @param {object} options @param {string[]} [guests] */
export async function makeTable(game, seats, options, guests) {
  const which = game.definition ? { definition: game.definition } : { game: game.id };
  const body = { ...which, seats, guests, options, name: settings.name || undefined, pace: settings.pace, cast: true };
  const wish = JSON.stringify(body);
  if (!requestIds.has(wish)) requestIds.set(wish, requestId());
  const named = { ...body, request_id: requestIds.get(wish) };
  takeSeat(await request("POST", "/api/tables", { body: named, repeatable: true }));
}
