"""An inventor's own cards in a game file: listed there, or in a spreadsheet."""

import pytest
from gamefile.making import UNO, VARIANTS, game, legal, play, prompt, stacked

import dozen
from dozen.gamefile.definition import read_design
from dozen.gamefile.reader import parse_game
from dozen.gamefile.writer import write_game
from dozen.lookup import game_from_definition
from dozen.rulebook.pages import rules_page

SHEET = """name,number,suit,symbol,text,copies
,7,red,,,2
,7,blue,,,2
Fox,,red,🦊,"Sly, and quick.",3
Fox,,blue,🦊,,3
Crème,0,,★,,1
"""
CARDS = [
    {"number": 7, "suit": "red", "copies": 2},
    {"number": 7, "suit": "blue", "copies": 2},
    {"name": "Fox", "suit": "red", "symbol": "🦊", "text": "Sly, and quick.", "copies": 3},
    {"name": "Fox", "suit": "blue", "symbol": "🦊", "copies": 3},
    {"name": "Crème", "number": 0, "symbol": "★"},
]


def test_a_sheet_is_read_from_beside_its_file_and_never_named_again(tmp_path):
    (tmp_path / "cards.csv").write_text(SHEET, "utf-8")
    text = 'title = "T"\ndeck = "cards.csv"\n[deal]\ncards = 2\n[cards]\n"🦊" = "skip"'
    (tmp_path / "mine.toml").write_text(text, "utf-8")
    state = dozen.new(tmp_path / "mine.toml", seed=1)
    record = state.record().to_dict()
    assert record["definition"]["deck"] == CARDS
    record["definition"]["deck"] = str(tmp_path / "cards.csv")
    with pytest.raises(dozen.BadRecord, match="Only a game file on your own computer"):
        dozen.replay(record)
    (tmp_path / "cards.csv").unlink()
    assert dozen.replay(state.record().to_dict()) == state
    with pytest.raises(dozen.BadSetup, match=r"deck: Can't read .*cards\.csv"):
        dozen.game(tmp_path / "mine.toml")


@pytest.mark.parametrize(
    ("spellings", "words", "count"),
    [
        (["7", "7s", "all the 7's"], "7s", 4),
        (["red", "Reds", "red cards"], "red cards", 13),
        (["skip", "Skips", "Skip cards"], "Skip cards", 4),
        (["⊘"], "⊘ cards", 4),
        (["RED 7", "the red 7"], "red 7", 1),
        (["blue 1 to 3", "blue 1-3"], "blue 1s to 3s", 3),
        (["wild & draw two", "Wild, Draw Twos"], "Wild and Draw Two cards", 5),
    ],
)
def test_cards_are_named_by_name_number_suit_or_symbol(spellings, words, count):
    pack = read_design(dozen.game(UNO).definition).pack
    [cards] = {pack.read(each) for each in [*spellings, words]}
    assert (cards.words, cards.members.bit_count()) == (words, count)


def dealt_from(file, hands, then):
    definition = dict(dozen.game(file).definition)
    definition["deal"] = definition["deal"] | {"cards": len(hands[0])}
    return stacked(game_from_definition(definition), hands, then)


def test_own_cards_match_by_suit_number_or_name():
    hands = [["blue Skip", "red 7", "green 7"], ["yellow Skip", "blue 3", "Wild"]]
    state = dealt_from(UNO, hands, ["blue 7"])
    assert legal(state) == "blue Skip, draw, green 7, red 7"
    play(state, "blue Skip, draw, pass")
    assert legal(state) == "Wild, blue 3, draw, yellow Skip"
    assert prompt(state) == "Play any blue card, any Skip or a wild card, or draw."


def test_a_wild_card_names_any_of_five_suits():
    state = dealt_from(
        VARIANTS / "whot.toml", [["Whot", "star 3"], ["star 7", "cross 7"]], ["circle 4"]
    )
    suits = "suit circle, suit cross, suit square, suit star, suit triangle"
    assert legal(play(state, "Whot")) == suits
    assert legal(play(state, "suit star")) == "draw, star 7"


def test_own_cards_take_tricks_in_the_files_order():
    deck = [{"suit": "sun, moon", "number": "1 to 3"}, {"suit": "sun, moon", "name": "Fox"}]
    sections = {"players": {"min": 2, "max": 2}, "deal": {"cards": 1}, "values": {"Fox": -5}}
    for order, scores in (("", [0, -4]), ("Fox, 1 to 3", [-4, 0])):
        made = game(family="tricks", deck=deck, tricks={"order": order}, **sections)
        assert play(stacked(made, [["sun 1"], ["sun Fox"]], []), "sun 1, sun Fox").scores == scores


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"cards": {"wolf": "skip"}}, "'wolf' names no cards of your deck"),
        ({"deal": {"cards": 1, "jokers": 2}}, "Set deal.jokers to 0."),
        ({"deck": [*CARDS, {"name": "Pass"}]}, "'pass' would mean two moves"),
        ({"deck": [*CARDS, {"nmae": "Hen"}]}, "deck.6: A card has no 'nmae'. Did you mean 'name'?"),
        ({"deck": [{"number": "1 to 20"}]}, "No card has a suit"),
    ],
)
def test_a_mistake_about_own_cards(changes, cause):
    with pytest.raises(dozen.BadSetup) as caught:
        game(**{"deck": CARDS, "deal": {"cards": 1}} | changes)
    assert cause.casefold() in str(caught.value).casefold()


def test_a_cards_words_stay_text_on_the_page():
    name = "<b>*x*|[y](/)"
    made = game(
        deck=[*CARDS, {"name": name}], deal={"cards": 1}, cards={name: "wild"}, values={name: 3}
    )
    page = rules_page(made)
    assert (page.count(r"\<b\>\*x\*\|\[y\](/)"), page.count(name)) == (4, 0)


def test_the_largest_game_can_be_written_and_read_again():
    def wordy(letters):
        deck = [{"suit": "red", "number": n, "text": "🦊" * letters} for n in range(62)]
        lines = {
            f"red {n}, " + ", ".join(map(str, range(n + 1, 62)))[:120].rpartition(",")[0]: n
            for n in range(60)
        }
        return game(deck=deck, values=dict.fromkeys(lines, 1), cards=dict.fromkeys(lines, "skip"))

    largest = wordy(80)
    assert game_from_definition(parse_game(write_game(largest.definition).encode())) == largest
    with pytest.raises(dozen.BadSetup, match="run past 40 KiB"):
        wordy(120)


FOXES = [{"name": "Fox", "suit": "red, blue"}, {"suit": "red, blue", "number": "1 to 9"}]


def skipping(made):
    design = read_design(made.definition)
    return {name for card, name in enumerate(design.deck.names) if design.effects[card]}


def test_a_card_keeps_its_rule_when_its_suit_changes():
    definition = game(deck=FOXES, deal={"cards": 1}, cards={"Fox": "skip"}).definition
    definition["deck"][0]["suit"] = "green"
    assert skipping(game_from_definition(definition)) == {"green Fox", "blue Fox"}


@pytest.mark.parametrize(
    ("version", "words", "meant"),
    [(3, "Fox", {"red Fox", "blue Fox", "Fox"}), (3, "the Fox", {"Fox"}), (2, "Fox", {"Fox"})],
)
def test_a_name_that_is_shared_and_also_whole(version, words, meant):
    deck = [*FOXES, {"name": "Fox"}]
    made = game(version=version, deck=deck, deal={"cards": 1}, cards={words: "skip"})
    assert skipping(made) == meant
    assert skipping(game_from_definition(made.definition | {"version": 3})) == meant
    assert "the the" not in rules_page(made).casefold()


def test_a_colour_beside_a_suit_is_only_paint():
    deck = [{"suit": "Fire, Sea", "colour": "red, navy", "number": "1 to 5"}]
    made = game(deck=[*deck, {"name": "Void", "colour": "black"}], deal={"cards": 1})
    again = game_from_definition(parse_game(write_game(made.definition).encode()))
    assert (again, made.definition["version"]) == (made, 3)
    looks = {(face["suit"], face["paint"]) for face in again.to_dict()["faces"]}
    assert looks == {("Fire", "#c22733"), ("Sea", "#17295e"), ("", "#23262d")}
