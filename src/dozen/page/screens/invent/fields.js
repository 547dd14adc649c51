/** The form's controls. Each edits the draft in place, and the form hears of it by `input`. */

/** @import { Child } from "../../lib/dom.js" */
/** @import { Definition, Draft, Effect, Field, Line, Mistake, Section, Vocabulary } from "./draft.js" */
import { h, iconButton } from "../../lib/dom.js";
import { checkbox, control, dropdown, setting } from "../../lib/forms.js";
import { DeckFields } from "./deck.js";
import { applies, cured, familyOf, fieldAt, keyOf } from "./draft.js";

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

export class Fields {
  element = h("div.fields");
  /** @type {Map<Line | string, HTMLElement>} */
  #holders = new Map();

  #suggestions = h("datalist", { id: "classes" });
  /** @type {string[]} */
  classes = [];

  /** @param {Draft} draft @param {Vocabulary} vocabulary @param {() => void} changed */
  constructor(draft, vocabulary, changed) {
    this.draft = draft;
    this.vocabulary = vocabulary;
    this.family = familyOf(draft.settings, vocabulary);
    this.changed = () => {
      this.#hideWhatMeansNothing();
      changed();
    };
    this.deck = new DeckFields(draft, vocabulary, this.changed);
    const [first, ...others] = this.family.sections.map((section) => this.#section(section));
    const specials = this.family.effects.length ? [this.#list("cards")] : [];
    const deck = box("Your own deck", ...this.deck.content);
    this.element.append(first, ...specials, ...others, this.#list("values"), deck, this.#suggestions);
    this.suggest();
    this.#hideWhatMeansNothing();
    for (const kind of ["input", "change"]) this.element.addEventListener(kind, this.changed);
  }

  /**
   * Mark a mistake at its control, or none. Returns that control.
   * @param {Mistake | null} mistake
   * @param {(draft: Draft) => void} mended given the draft after a cure
   */
  mark(mistake, mended) {
    for (const old of this.element.querySelectorAll("#mistake, .cures")) old.remove();
    for (const input of this.element.querySelectorAll("[aria-invalid]")) {
      input.removeAttribute("aria-invalid");
      input.removeAttribute("aria-describedby");
    }
    const holder = mistake && this.#holderOf(mistake.place);
    if (!holder) return null;
    const cures = (mistake.cures ?? [])
      .filter((cure) => cured(this.draft, cure))
      .map((cure) => h("button", { onclick: () => mended(cured(this.draft, cure) ?? this.draft) }, cure.label));
    if (cures.length) holder.after(h("div.row.cures", null, cures));
    holder.after(h("p.error.small", { id: "mistake" }, mistake.said));
    const input = /** @type {HTMLElement} */ (holder.querySelector("input, select"));
    input.setAttribute("aria-invalid", "true");
    input.setAttribute("aria-describedby", "mistake");
    return input;
  }

  /** The form's label, in quotes, for a key in a section of the file. @param {string[]} place */
  labelOf(place) {
    const field = fieldAt(this.family, place);
    return field && `“${field.label}”`;
  }

  /** The words that name the deck's cards, to choose from. @param {string[]} [classes] */
  suggest(classes = this.vocabulary.classes) {
    this.classes = classes;
    this.#suggestions.replaceChildren(...classes.map((value) => h("option", { value })));
  }

  #hideWhatMeansNothing() {
    for (const [place, row] of this.#holders)
      if (typeof place === "string") row.hidden = !applies(this.draft, this.family, place.split("."));
  }

  /** @param {string[]} place */
  #holderOf(place) {
    const [name, key] = place;
    if (name === "deck") return this.deck.lines.children[Number(key ?? 1) - 1];
    if (name !== "cards" && name !== "values") return this.#holders.get(place.join("."));
    const line = this.draft[name].find((each, index) => keyOf(each, index) === key);
    return line && this.#holders.get(line);
  }

  /** @param {Section} section */
  #section({ name, label, settings }) {
    const values = name ? (this.draft.settings[name] ??= {}) : this.draft.settings;
    const rows = settings.map((field) => {
      const row = setting(field.label, field.help, input(field, values));
      this.#holders.set(name ? `${name}.${field.name}` : field.name, row);
      return row;
    });
    return box(label, rows);
  }

  /** @param {"cards" | "values"} name */
  #list(name) {
    const lines = this.draft[name];
    const rows = h("div.lines");
    const add = h("button", { type: "button" }, LISTS[name].add);
    const counted = () => (add.disabled = lines.length >= this.vocabulary.most_lines);
    /** @param {Line} line */
    const append = (line) => {
      const onclick = () => {
        lines.splice(lines.indexOf(line), 1);
        row.remove();
        counted();
        add.focus();
        this.changed();
      };
      const row = h(
        "div.line",
        null,
        cardsInput(line.cards, "Cards", (text) => (line.cards = text)),
        name === "cards" ? this.#effect(line) : this.#value(line),
        iconButton("close", "Remove this line", { onclick }),
      );
      this.#holders.set(line, row);
      return rows.appendChild(row);
    };
    add.onclick = () => {
      const unused = this.classes.find((cards) => !lines.some((line) => line.cards === cards));
      const [effect, argument] = name === "cards" ? [this.family.effects[0].name, ""] : ["", "10"];
      const line = { cards: unused ?? "", effect, argument };
      lines.push(line);
      append(line).querySelector("input")?.select();
      counted();
      this.changed();
    };
    lines.forEach(append);
    counted();
    // Only where cards can be special are they worth their numbers unless said otherwise.
    const help = this.family.effects.length ? LISTS[name].help : this.family.value.help;
    return box(LISTS[name].label, h("p.muted.small", null, help), rows, add);
  }

  /** @param {Line} line */
  #effect(line) {
    const { effects } = this.family;
    /** @param {string} name */
    const named = (name) => effects.find((effect) => effect.name === name) ?? effects[0];
    const detail = h("span.detail", null, argumentInput(line, named(line.effect)));
    /** @param {string} name */
    const choose = (name) => {
      const { most, takes_cards, if_none } = named(name);
      Object.assign(line, { effect: name, argument: takes_cards && !if_none ? "face cards" : most ? "1" : "" });
      detail.replaceChildren(argumentInput(line, named(name)));
    };
    const choices = dropdown(effects.map(({ name, label }) => [name, label]), line.effect, choose, { "aria-label": "Effect" });
    return h("span.effect", null, choices, detail);
  }

  /** @param {Line} line */
  #value(line) {
    const { low, high } = this.family.value;
    return numberInput(line.argument, low, high, (text) => (line.argument = text), "Points");
  }
}

/** @param {string} label @param {Child[]} content */
function box(label, ...content) {
  return h("section.box.column", { "aria-label": label }, h("h2", null, label), ...content);
}

/** @param {Field} field @param {Definition} values */
function input(field, values) {
  // A draft that the browser kept may be older than this field.
  const value = values[field.name] ?? field.default;
  const set = (/** @type {unknown} */ to) => (values[field.name] = to);
  if (field.kind === "flag") return checkbox(value, set);
  if (field.kind === "number") return numberInput(value, field.low, field.high, set);
  if (field.choices) return dropdown(field.choices.map((choice) => [choice, choice]), value, set);
  const text = { maxlength: field.longest, list: field.names_cards && "classes", oninput: typed(set) };
  return Number(field.longest) > ONE_LINE ? h("textarea", text, value) : h("input", { value, ...text });
}

/** @param {Line} line @param {Effect} effect */
function argumentInput(line, { most, takes_cards }) {
  const set = (/** @type {string} */ text) => (line.argument = text);
  if (takes_cards) return cardsInput(line.argument, "Which cards", set);
  return most ? numberInput(line.argument, 1, most, set, "How many") : "";
}

/** @param {string} value @param {string} label @param {(text: string) => void} set */
function cardsInput(value, label, set) {
  const plain = { autocapitalize: "none", autocomplete: "off", spellcheck: "false" };
  return h("input", { value, list: "classes", "aria-label": label, oninput: typed(set), ...plain });
}

/**
 * @param {string} value
 * @param {number | undefined} min
 * @param {number | undefined} max
 * @param {(text: string) => void} set
 * @param {string} [label]
 */
function numberInput(value, min, max, set, label) {
  return h("input", { type: "number", value, min, max, "aria-label": label, oninput: typed(set) });
}

/** @param {(text: string) => void} set */
function typed(set) {
  return (/** @type {Event} */ event) => set(control(event).value);
}
