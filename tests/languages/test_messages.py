"""A message is its English until a catalogue puts it into other words."""

import copy
import json
import pickle
import random

import pytest
from babel.messages.catalog import Catalog

import dozen
from dozen.engine.cards import a_rank, standard_deck
from dozen.engine.words import (
    by_seat,
    capital,
    commas,
    did,
    either,
    fill,
    joined,
    say,
    say_as,
    say_n,
    sentences,
    translated,
    who,
    with_names,
)
from dozen.locale import catalogues, compiled, language, offered, page_words, shelf
from dozen.rulebook.pages import rules_page

GERMAN = {
    "{seat} played {card}.": "{seat|Du hast|{seat} hat} {card} gespielt.",
    "{seat} caught {other}.": "{seat|Du hast|{seat} hat} {other|dich|{other}} erwischt.",
    "{seat} hit {other}.": "{seat|Du triffst|{seat} trifft {other|dich|{other}}}.",
    ("{seats} won.", "{seats} won."): (
        "{seats|Du hast|{seats} hat} gewonnen.",
        "{seats} {seats|habt|haben} gewonnen.",
    ),
    ("{n} card", "{n} cards"): ("eine Karte", "{n} Karten"),
    "Play {wanted}.": "Spiele {wanted:acc}.",
    "Beaten by {rank}.": "{rank} sticht.",
    "Hello, {name}.": "Hallo, {name}.",
    "Bye, {name}.": "Tschüss, {nmae}.",
    "a card of a rank|a jack": "ein Bube ~acc: einen Buben",
    "a card of a rank|a queen": "eine Dame",
    "a list|{first} or {second}": "{first} oder {second}",
    "a list|{first} and {second}": "{first} und {second}",
    "two sentences in a row|{first} {second}": "{first}{second}",
    "corner letter|Q": "D",
    "## The deal": "## Das Geben",
}


def shelve(folder, entries, name="game"):
    catalogue = Catalog("de")
    for english, words in entries.items():
        context, _, one = english.rpartition("|") if isinstance(english, str) else ("", "", english)
        catalogue.add(one, words, context=context or None)
    (folder / "de").mkdir(parents=True, exist_ok=True)
    catalogues.write(folder / "de" / f"{name}.po", catalogue)


@pytest.fixture
def german(own_shelf):
    shelve(own_shelf, GERMAN)
    return language("de")


def read(language, message, reader):
    return with_names(language.text(message), ["Ada", "{0|a|b}{0}", "Cy"], reader)


def test_a_message_is_used_again_only_for_the_very_same_values():
    suit, weapons = say_as("suit", "clubs"), say_as("weapons", "clubs")
    assert say("Play {what}.", what=suit) is say("Play {what}.", what=suit)
    for what in (suit, weapons, "clubs"):
        assert say("Play {what}.", what=what).values["what"] is what


def test_a_message_is_its_english_and_survives_a_copy(german):
    message = say_n("{n} card", "{n} cards", n=2)
    assert message == "2 cards" and json.dumps(message) == '"2 cards"'
    error = pickle.loads(pickle.dumps(dozen.BadSetup(message)))
    for each in (copy.deepcopy(message), pickle.loads(pickle.dumps(message)), str(error)):
        assert german.text(each) == "2 Karten"
    assert pickle.loads(pickle.dumps(german)) is german
    assert translated({"a": [message, 1, "2 cards"]}, german) == {"a": ["2 Karten", 1, "2 cards"]}


def test_the_verb_follows_the_reader_and_names_stay_text(german):
    caught = by_seat(did("{seat} caught {other}.", other=who(2)), 0)
    assert caught == "{0} caught {2}."
    assert [read(german, caught, reader) for reader in (0, 2, None)] == [
        "Du hast Cy erwischt.",
        "Ada hat dich erwischt.",
        "Ada hat Cy erwischt.",
    ]
    won = say_n("{seats} won.", "{seats} won.", n=2, seats=who(1, 2))
    assert read(german, won, 2) == "{0|a|b}{0} und Cy habt gewonnen."
    assert read(german, won, 0) == "{0|a|b}{0} und Cy haben gewonnen."


def test_a_deed_without_its_mover_is_a_speech_bubble(german):
    deck = standard_deck()
    played = fill(did("{seat} played {card}."), card=deck.labels[deck.numbers["QH"]])
    assert (played, german.text(played)) == ("played Q♥", "hat D♥ gespielt")
    assert read(german, did("{seat} hit {other}.", other=who(2)), 2) == "trifft dich"
    assert by_seat("played it", 1) == "{1} played it."


def test_a_form_is_asked_for_through_a_list_and_an_opening_value_gets_a_capital(german):
    wanted = say("Play {wanted}.", wanted=either([a_rank(11), a_rank(12)]))
    assert german.text(wanted) == "Spiele einen Buben oder eine Dame."
    assert german.text(say("Beaten by {rank}.", rank=a_rank(11))) == "Ein Bube sticht."
    assert german.text(joined("\n", [capital(a_rank(12)), a_rank(11)])) == "Eine Dame\nein Bube"


def test_values_can_come_later_but_never_into_a_users_text(german):
    hello = say("Hello, {name}.", name="{n} 100%")
    later = fill(sentences(hello, "", say_n("{n} card", "{n} cards")), n=1)
    assert later == "Hello, {n} 100%. 1 card"
    assert german.text(later) == "Hallo, {n} 100%.eine Karte"
    assert fill("Give {} to {2}", card="7♥") == "Give 7♥ to {2}"


def test_what_is_missing_or_broken_is_english(german, own_shelf):
    for message in (say("Bye, {name}.", name="Ada"), say_as("other", "Q"), say("New.")):
        assert german.text(message) == message
    shelve(own_shelf, {"One standard deck without jokers.": "{{ ().__class__ }}"}, "rules")
    shelf.forget()
    assert "## The deal" in rules_page(dozen.game("damn"), language=language("de"))
    (own_shelf / "de" / "rules.po").write_bytes(b"msgid \xff")
    shelf.forget()
    assert "## Das Geben" in rules_page(dozen.game("damn"), language=language("de"))


def test_no_translation_can_raise(own_shelf):
    luck = random.Random(1)
    bits = ["{", "}", "|", "{seat", "{n}", "{x}", "{card:acc}", " ~acc: ", "%s", "\\1", "a", "{|"]
    wild = {f"{n} {{seat}} {{card}}": "".join(luck.choices(bits, k=8)) for n in range(300)}
    shelve(own_shelf, wild)
    for english in wild:
        deed = did(english, card=a_rank(1), n=1)
        assert all(isinstance(language("de").text(m), str) for m in (deed, by_seat(deed, 1)))


def test_a_list_as_long_as_a_deck(german):
    cards = pickle.loads(pickle.dumps(joined("", [sentences(*[a_rank(12)] * 999)])))
    assert german.text(cards) == "eine Dame" * 999
    assert commas(map(str, range(999))) == ", ".join(map(str, range(999)))


def test_a_folder_is_all_that_a_language_needs(german, own_shelf):
    assert language("DE_at") is german
    assert [language(tag) for tag in (None, "en-GB", "xx", "../de", "")] == [None] * 5
    (own_shelf / "de" / "glossary.md").write_text("# Deutsch\n\nWords.", "utf-8")
    assert offered()[1:] == [{"code": "de", "name": "Deutsch"}]
    shelve(own_shelf, {"button|Pass": "Passen", ("{n} bot", "{n} bots"): ("A", "B")}, "page")
    words = page_words("de")
    assert words["messages"] == {"button\x04Pass": "Passen", "{n} bot": ["A", "B"]}
    assert (words["corners"]["Q"], words["plurals"][:3]) == ("D", [1, 0, 1])


def test_compiled_files_that_arrive_late_stand_for_the_folder(german, own_shelf):
    shelve(own_shelf, {}, "rules")
    files = compiled("de")
    assert language("nl") is None
    (own_shelf / "nl").mkdir()
    for name, data in files.items():
        (own_shelf / "nl" / name).write_bytes(data)
    assert language("nl").text(a_rank(12)) == "eine Dame"
