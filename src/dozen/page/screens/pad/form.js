/** The form for one round of a score pad, made from the fields that its game asks for. */

/** @import { Pair } from "../../lib/forms.js" */
/** @import { Field, Sums } from "./pad.js" */
/** @import { Pad, Round } from "./rounds.js" */
import { card, spoken } from "../../board/cards/card.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { checkbox, control, dropdown, setting } from "../../lib/forms.js";
import { labelled } from "../../lib/language/formats.js";
import { t, tc } from "../../lib/language/translate.js";
import * as stored from "../../lib/storage/stored.js";
import { asking } from "../../net/api.js";
import { namesOn } from "./rounds.js";
import { field } from "./setup.js";

/**
 * What is entered stays in the tab until it is added up, however the form is closed.
 * @param {Pad} pad
 * @param {Sums} sums
 * @param {number} at the round, which may be a new one
 * @param {(round: Round | null, accepted: () => void) => Promise<void>} save null removes the round
 */
export function openRound(pad, sums, at, save) {
  const [{ game, rounds }, names] = [pad, namesOn(pad)];
  const key = JSON.stringify([game, pad.names, rounds[at] ? [at, rounds[at]] : "new"]);
  const left = stored.padForms.get()[key];
  /** @type {Round} */
  const round = left ?? structuredClone(rounds[at] ?? { seats: names.map(() => ({})) });
  const keep = () => stored.padForms.update((forms) => ({ ...forms, [key]: round }));
  const accepted = () => {
    dialog.close();
    stored.padForms.update(({ [key]: _, ...others }) => others);
  };
  /** The decks that have been unfolded. Ten would be slow to draw. @type {Set<unknown>} */
  const unfolded = new Set();

  /** @param {Field} asked @param {number} seat */
  function input({ name, label, kind }, seat) {
    const own = round.seats[seat];
    const set = (/** @type {unknown} */ value) => ((own[name] = value), keep());
    if (kind === "card") return setting(label, "", checkbox(Boolean(own[name]), set));
    if (kind === "count") {
      const oninput = (/** @type {Event} */ event) => set(control(event).value ? Number(control(event).value) : undefined);
      return field(label, h("input", { type: "number", inputmode: "numeric", min: 0, placeholder: 0, value: own[name], oninput }));
    }
    /** @type {any[]} */
    const chosen = own[name] ?? [];
    if (kind === "cards") {
      const ontoggle = () => unfolded.add(`${seat} ${name}`);
      const deck = unfolded.has(`${seat} ${name}`) ? sums.cards : [];
      const adders = deck.map((each) => cardKey(sums.deck, each, (card) => t("Add {card}", { card }), () => set([...chosen, each])));
      const removers = chosen.map((each, index) => cardKey(sums.deck, each, (card) => t("Take out {card}", { card }), () => set(chosen.toSpliced(index, 1))));
      // The chosen cards come last, so that adding one moves nothing under a finger.
      return h(
        "div.card-picker",
        null,
        h("details", { ontoggle }, h("summary", null, labelled(label, chosen.length)), h("div.card-keys", { "data-repeats": true }, adders)),
        h("div.card-keys.chosen", null, removers),
      );
    }
    const rows = sums.sheet?.rows.map((row, index) => {
      const isMade = rounds.some(({ seats }, other) => other !== at && seats[seat][name]?.includes(index));
      const tick = (/** @type {boolean} */ on) => set(on ? [...chosen, index] : chosen.filter((each) => each !== index));
      return !isMade && setting(row.label, "", checkbox(chosen.includes(index), tick));
    });
    return h("details", { open: own[name] !== undefined }, h("summary", null, label), rows);
  }

  /** @type {Pair[]} */
  const winners = names.map((name, seat) => [`${seat}`, name]);
  const chooseWinner = (/** @type {string} */ seat) => ((round.winner = seat ? Number(seat) : undefined), keep());
  const dialog = openDialog(t("Round {n}", { n: at + 1 }), () =>
    h(
      "form.column.pad-round",
      { onsubmit: asking(() => save(round, accepted)) },
      left && h("p.small.muted", null, t("This is as you left it. It is not added up yet.")),
      sums.winner && field(sums.winner, dropdown([["", t("Choose…")], ...winners], `${round.winner ?? ""}`, chooseWinner, { required: true })),
      sums.fields.length > 0 &&
        names.map((name, seat) => h("fieldset.pad-fields", null, h("legend", null, name), sums.fields.map((each) => input(each, seat)))),
      h(
        "div.row.end",
        null,
        rounds[at] && h("button", { type: "button", onclick: asking(() => save(null, accepted)) }, tc("button: remove this round", "Remove it")),
        h("button.primary", null, t("Add it up")),
      ),
    ),
  );
}

/** @param {string} deck @param {string} name @param {(card: string) => string} words @param {() => unknown} act */
function cardKey(deck, name, words, act) {
  const onclick = (/** @type {Event} */ event) => {
    act();
    // So the dialog knows that it is filled in, and that a stray tap outside it is not meant to close it.
    control(event).dispatchEvent(new Event("input", { bubbles: true }));
  };
  return h("button", { type: "button", onclick }, card(deck, name, "brief"), h("span.unseen", null, words(spoken(deck, name))));
}
