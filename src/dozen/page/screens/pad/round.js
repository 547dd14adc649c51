/** The form for one round of a score pad, made from the fields that its game asks for. */

/** @import { Child } from "../../lib/dom.js" */
/** @import { Entered, Field, Pad, Sums } from "./pad.js" */
import { asking } from "../../net/api.js";
import { card, spoken } from "../../board/cards/card.js";
import { h, patch } from "../../lib/dom.js";
import { checkbox, control, dropdown, setting } from "../../lib/forms.js";
import { field } from "./setup.js";

/**
 * @param {Pad} pad
 * @param {Sums} sums
 * @param {number} at the round, which may be a new one
 * @param {(entered: Entered) => Promise<void>} save
 * @param {Child} remove a button
 */
export function enterRound({ names, rounds }, sums, at, save, remove) {
  /** @type {Entered} */
  const entered = structuredClone(rounds[at] ?? { seats: names.map(() => ({})) });
  const winner = dropdown(
    [["", "Choose…"], ...names.map((name, seat) => /** @type {[string, string]} */ ([`${seat}`, name]))],
    `${entered.winner ?? ""}`,
    (seat) => (entered.winner = Number(seat)),
    { required: true },
  );
  const players = names.map((name, seat) => {
    const elsewhere = rounds.filter((_, other) => other !== at).map(({ seats }) => seats[seat]);
    const inputs = sums.fields.map((each) => input(each, entered.seats[seat], sums, elsewhere));
    return h("fieldset.pad-fields", null, h("legend", null, name), inputs);
  });
  return h(
    "form.column.pad-round",
    { onsubmit: asking(() => save(entered)) },
    sums.winner && field(sums.winner, winner),
    sums.fields.length > 0 && players,
    h("div.row.end", null, remove, h("button.primary", null, "Add it up")),
  );
}

/**
 * @param {Field} asked
 * @param {Record<string, any>} own a player's entry, which the input changes
 * @param {Sums} sums
 * @param {Record<string, any>[]} elsewhere their entries in the other rounds
 */
function input({ name, label, kind }, own, sums, elsewhere) {
  if (kind === "cards") return cardPicker(label, (own[name] ??= []), sums);
  if (kind === "card") {
    const box = checkbox(Boolean(own[name]), (on) => (own[name] = on));
    return setting(label, "", box);
  }
  if (kind === "count") {
    const oninput = (/** @type {Event} */ event) => (own[name] = Number(control(event).value));
    const props = { type: "number", inputmode: "numeric", min: 0, placeholder: 0, oninput };
    return field(label, h("input", { ...props, value: own[name] }));
  }
  const ticked = new Set(own[name]);
  const rows = (sums.sheet?.rows ?? []).map((row, index) => {
    const box = checkbox(ticked.has(index), (on) => {
      ticked[on ? "add" : "delete"](index);
      own[name] = [...ticked];
    });
    return !elsewhere.some((other) => other[name]?.includes(index)) && setting(row.label, "", box);
  });
  return h("details", { open: ticked.size > 0 }, h("summary", null, label), rows);
}

/** Tap a card of the deck to add it, and one that was added to take it out. @param {string} label @param {string[]} held @param {Sums} sums */
function cardPicker(label, held, { deck, cards }) {
  const [summary, chosen, all] = [h("summary"), h("div.card-keys.chosen"), h("div.card-keys")];
  /** @param {string} verb @param {string} name @param {() => unknown} act */
  const key = (verb, name, act) => {
    const onclick = () => (act(), draw());
    const said = h("span.unseen", null, `${verb} ${spoken(deck, name)}`);
    return h("button", { type: "button", onclick }, card(deck, name, "brief"), said);
  };
  function draw() {
    patch(summary, `${label}: ${held.length}`);
    patch(
      chosen,
      held.map((name, at) => key("Take out", name, () => held.splice(at, 1))),
    );
  }
  draw();
  const ontoggle = () =>
    all.firstChild || all.append(...cards.map((name) => key("Add", name, () => held.push(name))));
  // The chosen cards come last, so that adding one moves nothing under a finger.
  return h("div.card-picker", null, h("details", { ontoggle }, summary, all), chosen);
}
