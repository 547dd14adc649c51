/** Choosing a language, and saying things in it. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { cornerOf, pips, spelledOut } from "../../src/dozen/page/lib/language/cards.js";
import { commas, leadingTo, listed, ordinal, sentences } from "../../src/dozen/page/lib/language/formats.js";
import { bestOf } from "../../src/dozen/page/lib/language/matching.js";
import { ENGLISH, t, tc, tn, tp, useLanguage } from "../../src/dozen/page/lib/language/translate.js";

const speak = (code, messages, more) => useLanguage({ ...ENGLISH, code, messages, ...more });

test("a browser gets the first of its languages that is offered, in any variety", () => {
  const offered = ["en", "es", "de", "zh", "pt", "pt-BR"];
  const cases = { "es-MX": "es", "zh-CN": "zh", "zh-Hans": "zh", zh: "zh", "ja de-AT es": "de", "ja en-GB de": "en", "est ja": "en", "PT-br": "pt-BR", "pt-PT": "pt" };
  for (const [wanted, code] of Object.entries(cases)) assert.equal(bestOf(wanted.split(" "), offered), code, wanted);
});

test("a value is put in once, and a text that has no translation stays English", () => {
  speak("de", { "{name} left {n}.": "{n}: {name} ging.", "verb\u0004Play": "Spiel", Empty: "" });
  assert.equal(t("{name} left {n}.", { name: "{n} $&", n: 12345 }), "12.345: {n} $& ging.");
  assert.deepEqual([tc("verb", "Play"), t("Play"), t("Empty"), t("constructor")], ["Spiel", "Play", "Empty", "constructor"]);
  const element = {};
  assert.ok(tp("See {link}.", { link: element }).includes(element));
});

test("a count takes its language's plural form, however large", () => {
  const rule = new Intl.PluralRules("pl");
  const forms = ["one", "few", "many"];
  const plurals = Array.from({ length: 200 }, (_, n) => forms.indexOf(rule.select(n)));
  speak("pl", { "{n} card": forms }, { plurals });
  for (let n = 0; n < 1300; n++) assert.equal(tn("{n} card", "{n} cards", n), rule.select(n));
  assert.deepEqual([1, 2].map((n) => tn("{n} bot", "{n} bots", n)), ["1 bot", "2 bots"]);
});

test("lists, places and sentences are joined as the language does", () => {
  useLanguage(ENGLISH);
  assert.deepEqual([1, 2, 3, 11, 22].map(ordinal), ["1st", "2nd", "3rd", "11th", "22nd"]);
  assert.equal(listed(["A", "B", "C"]), "A, B and C");
  speak("fr", { "ordinal: one\u0004{n}st": "{n}er", "ordinal: other\u0004{n}th": "{n}e" });
  assert.deepEqual([1, 2, 21].map(ordinal), ["1er", "2e", "21e"]);
  speak("es", {});
  assert.equal(listed(["Óscar", "Íñigo"]), "Óscar e Íñigo");
  const joined = [["Ana y ", "Inés"], ["Ana y ", "Hielo"], ["Ana o ", "Óscar"], ["Ganó ", "Oca"]].map(([words, name]) => leadingTo(words, name));
  assert.deepEqual(joined, ["Ana e ", "Ana y ", "Ana u ", "Ganó "]);
  speak("zh", { "a plain list\u0004{first}, {second}": "{first}、{second}" });
  assert.deepEqual([listed(["A", "B", "C"]), commas(["A", "B", "C"])], ["A、B和C", "A、B、C"]);
  assert.deepEqual([sentences("一。", "", "二。"), sentences(false, "One.", "Two.")], ["一。二。", "One. Two."]);
});

test("a card is found by its own language's corner letter, and said in its words", () => {
  const messages = { "{rank} of {suit}": "{suit}-{rank}", "card\u0004queen": "Dame", "card\u0004jack": "Bube", "suit\u0004hearts": "Herz" };
  speak("de", messages, { corners: { A: "A", J: "B", Q: "D", K: "K" } });
  assert.deepEqual(["Q", "10"].map(cornerOf), ["D", "10"]);
  assert.deepEqual("D♥ auf 10♠, dann ♣".match(pips()), ["D♥", "10♠", "♣"]);
  assert.equal(spelledOut("D♥, B♥, 7♥ oder ♥"), "Herz-Dame, Herz-Bube, Herz-7 oder Herz");
});
