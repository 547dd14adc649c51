/** Making a table: in one click, or with seats and house rules chosen. */

/** @import { Pair } from "../../lib/forms.js" */
/** @import { Catalogue, Game } from "../../lib/types.js" */
import { asking, request, requestId } from "../../net/api.js";
import { openDialog } from "../../lib/dialog.js";
import { h, patch } from "../../lib/dom.js";
import { control, dropdown, nameField, segments, setting } from "../../lib/forms.js";
import { takeSeat } from "../../net/seats.js";
import { settings } from "../../lib/settings.js";
import { standalone } from "../../net/transport.js";
import { botsFor, usualFor } from "./bots.js";
import { HouseRules } from "./options.js";
import { farFriendsNote, hardNote } from "../lobby/standalone.js";

/** @type {Pair[]} */
export const LENGTHS = [
  ["quick", "Quick"],
  ["full", "Full"],
];

/** Asking twice for the same table, before the page has left for it, gets one. @type {Map<string, string>} */
const requestIds = new Map();

/** @param {Game} game @param {string} [level] */
export function playNow(game, level = usualFor(game, game.default_players)) {
  const seats = ["human", ...Array(game.default_players - 1).fill(level)];
  return create(game, seats, settings.length === "quick" ? game.quick : {});
}

/** @param {Game} game @param {Catalogue} catalogue @param {boolean} withFriends */
export function openSetup(game, catalogue, withFriends) {
  // A person's own game starts as they wrote it.
  const usualLength = game.definition ? "full" : settings.length;
  const newcomer = withFriends ? (standalone ? "guest" : "human") : settings.level;
  /** A bot that does not play with so many gives way. @param {string[]} all */
  const fitted = (all) =>
    all.map((who) => (who === "human" || who === "guest" ? who : usualFor(game, all.length, who)));
  let seats = fitted(["human", ...Array(game.default_players - 1).fill(newcomer)]);
  const rules = new HouseRules(game, seats, usualLength === "quick");
  const seatList = h("div.seat-choices");
  const submit = h("button.primary");

  /** @returns {Pair[]} */
  const bots = () =>
    botsFor(catalogue, game, seats.length).map((bot) => [bot.name, `${bot.level} bot`]);
  /** @type {Pair[]} */
  const people = [["guest", "On this device"]];
  if (!standalone) people.unshift(["human", "A friend"]);
  /** By seat, the names of those who will share this device. @type {string[]} */
  const guests = [];
  const guestNames = () =>
    seats.flatMap((who, seat) => (who === "guest" ? [guests[seat] ?? ""] : []));
  /** @param {number} seat */
  const seatChoice = (seat) => {
    const choose = (/** @type {string} */ who) => reseat(seats.with(seat, who));
    const label = { "aria-label": `Seat ${seat + 1}` };
    const name = h("input", {
      "aria-label": `The name in seat ${seat + 1}`,
      placeholder: "Their name",
      maxlength: catalogue.limits.name,
      autocomplete: "off",
      value: guests[seat],
      oninput: (/** @type {Event} */ event) => (guests[seat] = control(event).value),
    });
    const kind = dropdown([...people, ...bots()], seats[seat], choose, label);
    return h("div.column", { "data-key": seat }, kind, seats[seat] === "guest" && name);
  };
  /** @param {string[]} next */
  function reseat(next) {
    seats = fitted(next);
    patch(
      seatList,
      seats.map((_, seat) => seat > 0 && seatChoice(seat)),
    );
    submit.textContent = seats.lastIndexOf("human") > 0 ? "Get the link" : "Deal";
    rules.change({ seats });
  }
  reseat(seats);

  const players = dropdown(
    game.players.map((count) => [`${count}`, `${count}`]),
    `${seats.length}`,
    (count) => reseat(Array.from({ length: Number(count) }, (_, seat) => seats[seat] ?? newcomer)),
  );
  const length = segments("Length", LENGTHS, usualLength, (to) =>
    rules.change({ quick: to === "quick" }),
  );
  const aboutSeats = withFriends
    ? "Bots can fill the seats of any who don't come."
    : "“A friend” gets a link. “On this device” takes turns with you.";
  const form = h(
    "form.column",
    { onsubmit: asking(() => create(game, seats, rules.chosen(), guestNames())) },
    nameField(catalogue.limits.name, withFriends),
    setting(
      "Players",
      standalone ? "You, bots, and anyone who will share this device." : aboutSeats,
      players,
    ),
    seatList,
    hardNote(),
    Object.keys(game.quick).length > 0 && length,
    h("details", { open: !withFriends }, h("summary", null, "House rules"), rules.element),
    submit,
    withFriends && farFriendsNote(),
  );
  openDialog(game.title, form);
}

/** @param {Game} game @param {string[]} seats @param {object} options @param {string[]} [guests] */
async function create(game, seats, options, guests) {
  const which = game.definition ? { definition: game.definition } : { game: game.id };
  const body = {
    ...which,
    seats,
    guests,
    options,
    name: settings.name || undefined,
    pace: settings.pace,
  };
  const wish = JSON.stringify(body);
  if (!requestIds.has(wish)) requestIds.set(wish, requestId());
  const named = { ...body, request_id: requestIds.get(wish) };
  takeSeat(await request("POST", "/api/tables", { body: named, repeatable: true }));
}
