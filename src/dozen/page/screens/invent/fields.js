/** The form's controls. Each edits the draft in place, and the form hears of it by `input`. */

/** @import { Child, Props } from "../../lib/dom.js" */
/** @import { CardRow, Draft, Effect, Family, Field, Line, Mistake, Vocabulary } from "./draft.js" */
import { h, iconButton } from "../../lib/dom.js";
import { checkbox, dropdown, setting } from "../../lib/forms.js";
import { deckFields } from "./deck.js";
import { applies, cured, familyOf, keyOf } from "./draft.js";
import { focusRow, removeRow, rowKey, typed } from "./rows.js";

const ONE_LINE = 200;
const LISTS = {
  cards: {
    label: "Special cards",
    help: "Name a rank, a suit or one card: eights, hearts, red kings, queen of spades, 2 to 6.",
    add: "Add a special card",
  },
  values: {
    label: "Card values",
    help: "Any other card is worth its number: an ace 1, a face card 10, a joker 50.",
    add: "Add a value",
  },
};

/** @typedef {{invalid?: Props, notes?: Child}} Marks of a mistake: for its control, and to go after it */

/**
 * @typedef {object} Form
 * @property {Draft} draft
 * @property {Vocabulary} vocabulary
 * @property {Mistake | null} mistake
 * @property {string[]} classes the words that name the deck's cards
 * @property {string[][]} unfit the places of rules about cards that the deck lacks
 * @property {(deck: CardRow[]) => unknown} imported
 * @property {() => void} changed
 * @property {(draft: Draft) => void} mended given the draft after a cure
 */

/** @param {Form} form */
export function fields(form) {
  const { draft, vocabulary, changed, classes } = form;
  const family = familyOf(draft.settings, vocabulary);
  const [first, ...others] = family.sections.map(({ name, label, settings }) =>
    box(label, settings.map((field) => settingRow(form, family, name, field))),
  );
  return h(
    "div.fields",
    { "data-key": rowKey(draft), oninput: changed, onchange: changed },
    first,
    family.effects.length > 0 && list(form, family, "cards"),
    others,
    list(form, family, "values"),
    box("Your own deck", deckFields(form, (place) => marksAt(form, place))),
    h("datalist", { id: "classes" }, classes.map((value) => h("option", { value }))),
  );
}

/** @param {Form} form @param {string[]} place @returns {Marks} */
function marksAt({ draft, mistake, mended }, place) {
  // A mistake in the deck as a whole shows at its first card.
  const at = mistake?.place.join() === "deck" ? "deck,1" : mistake?.place.join();
  if (!mistake || at !== place.join()) return {};
  const cures = (mistake.cures ?? []).flatMap((cure) => {
    const after = cured(draft, cure);
    return after ? [h("button", { onclick: () => mended(after) }, cure.label)] : [];
  });
  return {
    invalid: { "aria-invalid": "true", "aria-describedby": "mistake" },
    notes: [h("p.error.small", { id: "mistake" }, mistake.said), cures.length > 0 && h("div.row.cures", null, cures)],
  };
}

/** @param {string} label @param {Child[]} content */
function box(label, ...content) {
  return h("section.box.column", { "aria-label": label, "data-key": label }, h("h2", null, label), content);
}

/** @param {Form} form @param {Family} family @param {string} section @param {Field} field */
function settingRow(form, family, section, field) {
  const { settings } = form.draft;
  const place = section ? [section, field.name] : [field.name];
  const { invalid, notes } = marksAt(form, place);
  // A draft that the browser kept may be older than this field.
  const value = (section ? settings[section] : settings)?.[field.name] ?? field.default;
  const set = (/** @type {unknown} */ to) => ((section ? (settings[section] ??= {}) : settings)[field.name] = to);
  const row = setting(field.label, field.help, input(field, value, set, invalid));
  row.hidden = !applies(form.draft, family, place);
  return [row, notes];
}

/** @param {Field} field @param {any} value @param {(to: unknown) => void} set @param {Props} [props] */
function input({ kind, low, high, choices, longest, names_cards }, value, set, props) {
  if (kind === "flag") return checkbox(value, set, props);
  if (kind === "number") return numberInput(value, low, high, set, props);
  if (choices) return dropdown(choices.map((choice) => [choice, choice]), value, set, props);
  const text = { value, maxlength: longest, list: names_cards && "classes", oninput: typed(set), ...props };
  return Number(longest) > ONE_LINE ? h("textarea", text) : h("input", text);
}

/** @param {Form} form @param {Family} family @param {"cards" | "values"} name */
function list(form, { effects, value }, name) {
  const lines = form.draft[name];
  const rows = lines.map((line, index) => {
    const { invalid, notes } = marksAt(form, [name, keyOf(line, index)]);
    const onclick = (/** @type {Event} */ event) => (removeRow(lines, line, event), form.changed());
    const row = h(
      "div.line",
      { "data-key": rowKey(line) },
      cardsInput(line.cards, (text) => (line.cards = text), { "aria-label": "Cards", ...invalid }),
      name === "cards"
        ? effectInputs(line, effects)
        : numberInput(line.argument, value.low, value.high, (text) => (line.argument = text), { "aria-label": "Points" }),
      iconButton("close", "Remove this line", { onclick }),
    );
    return [row, notes];
  });
  const onclick = () => {
    const unused = form.classes.find((cards) => !lines.some((line) => line.cards === cards));
    const [effect, argument] = name === "cards" ? [effects[0].name, ""] : ["", "10"];
    const line = { cards: unused ?? "", effect, argument };
    lines.push(line);
    form.changed();
    focusRow(line);
  };
  return box(
    LISTS[name].label,
    // Only where cards can be special are they worth their numbers unless said otherwise.
    h("p.muted.small", null, effects.length ? LISTS[name].help : value.help),
    h("div.lines", null, rows),
    h("button.add", { onclick, disabled: lines.length >= form.vocabulary.most_lines }, LISTS[name].add),
  );
}

/** @param {Line} line @param {Effect[]} effects */
function effectInputs(line, effects) {
  const named = (/** @type {string} */ name) => effects.find((effect) => effect.name === name) ?? effects[0];
  /** @param {string} name */
  const choose = (name) => {
    const { most, takes_cards, if_none } = named(name);
    Object.assign(line, { effect: name, argument: takes_cards && !if_none ? "face cards" : most ? "1" : "" });
  };
  const set = (/** @type {string} */ text) => (line.argument = text);
  const { most, takes_cards } = named(line.effect);
  const detail = takes_cards
    ? cardsInput(line.argument, set, { "aria-label": "Which cards" })
    : most > 0 && numberInput(line.argument, 1, most, set, { "aria-label": "How many" });
  return h(
    "span.effect",
    null,
    dropdown(effects.map(({ name, label }) => [name, label]), line.effect, choose, { "aria-label": "Effect" }),
    h("span.detail", { "data-key": line.effect }, detail),
  );
}

/** @param {string} value @param {(text: string) => void} set @param {Props} props */
function cardsInput(value, set, props) {
  const plain = { autocapitalize: "none", autocomplete: "off", spellcheck: "false" };
  return h("input", { value, list: "classes", oninput: typed(set), ...plain, ...props });
}

/**
 * @param {string} value
 * @param {number | undefined} min
 * @param {number | undefined} max
 * @param {(text: string) => void} set
 * @param {Props} [props]
 */
function numberInput(value, min, max, set, props) {
  return h("input", { type: "number", value, min, max, oninput: typed(set), ...props });
}
