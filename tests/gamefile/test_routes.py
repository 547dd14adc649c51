"""What the form asks of the server."""

import json
from urllib.parse import urlencode

import pytest
from gamefile.making import EXAMPLES, MAU_MAU, game
from server.hosting import Host, refused

import dozen
from dozen.api.operations import playtest
from dozen.gamefile.reader import LARGEST_FILE


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    host = Host(tmp_path_factory.mktemp("invent"))
    yield host.http
    host.stop()


def ask(http, route, definition, **more):
    return http.post(f"/api/invent/{route}", content=json.dumps({"definition": definition, **more}))


def test_the_form_starts_from_the_shipped_examples(http):
    shipped = [dozen.game(file).definition for file in EXAMPLES]
    assert http.get("/api/invent").json()["examples"] == [
        each for each in shipped if "family" not in each
    ]
    tricks = http.get("/api/invent").json()["families"]["tricks"]["examples"]
    assert tricks == [each for each in shipped if each.get("family") == "tricks"]


def test_a_draft_gets_its_page_with_its_words_as_text(http):
    html = ask(http, "check", {"title": "<img src=x>", "cards": {"8": "wild"}}).json()["html"]
    assert "<h1>&lt;img src=x&gt;</h1>" in html
    assert "<strong>Eights</strong> are wild." in html


@pytest.mark.parametrize("key", ["qeens  ", "\ud800"], ids=["spaces", "half a character"])
def test_a_mistake_comes_with_the_very_key_that_was_sent(http, key):
    mistake = ask(http, "check", {"title": "T", "cards": {key: "skip"}}).json()["mistake"]
    assert mistake["place"] == ["cards", key]


def test_a_download_opens_again_as_the_same_game(http):
    definition = dozen.game(MAU_MAU).definition | {"title": 'Zoë\'s "best" \\ game'}
    file = ask(http, "file", definition).json()
    opened = http.post("/api/invent/open", content=file["text"].encode("utf-8-sig"))
    assert (file["name"], opened.json()) == ("zoes-best-game.toml", {"definition": definition})


def test_a_file_that_cannot_be_opened_names_the_cause(http):
    assert "line 1" in refused(http.post("/api/invent/open", content=b"title = Mine"), 422)
    assert "at most" in refused(
        http.post("/api/invent/open", content=b"#" * (LARGEST_FILE + 1)), 422
    )


def test_a_playtest_refuses_bad_rules_and_bad_seats(http):
    assert "deal.cards" in refused(
        ask(http, "playtest", {"title": "T", "deal": {"cards": 20}}), 422
    )
    assert "2 to 5 players" in refused(ask(http, "playtest", {"title": "T"}, players=9), 422)


def test_a_playtest_says_what_changed_on_the_same_deals_or_that_nothing_did(monkeypatch):
    monkeypatch.setattr(playtest, "GAMES", 40)
    monkeypatch.setattr(playtest, "SECONDS", 600)
    short, long = game(deal={"cards": 2}), game(deal={"cards": 9})
    longer = playtest.findings(long, 3, short)["changes"]
    assert longer[0].startswith("With the new rules, the number of turns rises")
    assert longer[0].endswith(" a game.")
    assert playtest.findings(short, 3, short)["changes"][0].startswith("There is no clear diff")


def test_a_playtest_of_an_endless_game_stops_and_says_so(monkeypatch):
    monkeypatch.setattr(playtest, "SECONDS", 0.01)
    monkeypatch.setattr(playtest, "MOVES", 200)
    endless = game(score={"target": 5000}, values={"A to K": 0, "AS": 1})
    found = playtest.findings(endless, 4)
    assert 0 < found["games"] < playtest.GAMES
    assert "No game finished: every one was cut off at 200 moves." in found["verdict"]


def test_a_file_that_names_a_spreadsheet_opens_with_its_cards(http):
    text = 'title = "T"\ndeck = "art/cards.csv"\n[cards]\nFox = "skip"'
    assert http.post("/api/invent/open", content=text).json() == {"spreadsheet": "cards.csv"}
    deck = http.post("/api/invent/deck", content="Name;Colour\nFox;red").json()["deck"]
    opened = http.post("/api/invent/open-with", json={"text": text, "deck": deck}).json()
    assert opened["definition"]["deck"] == [{"name": "Fox", "suit": "red"}]
    answer = ask(http, "check", opened["definition"]).json()
    assert answer["classes"] == ["Fox cards", "red cards", "Fox"]
    assert answer["mistake"]["place"] == ["deal", "cards"]
    assert "workbook" in refused(http.post("/api/invent/deck", content=b"PK\3\4"), 422)


def test_a_sheet_gives_no_deck_until_its_doubts_are_settled(http):
    def read(**answers):
        sheet, params = "Fox;red\nHen;blue", {"answers": urlencode(answers)}
        return http.post("/api/invent/deck", content=sheet, params=params).json()

    assert read()["deck"] is None
    assert read(**{"column 0": "name", "column 1": "suit", "row 2": "out"})["deck"] == [
        {"name": "Fox", "suit": "red"}
    ]


def test_a_draft_is_told_which_rules_name_cards_that_its_deck_lacks(http):
    draft = {
        "title": "T",
        "deck": [{"suit": "red, blue", "number": "1 to 9"}],
        "deal": {"never_up": "jacks"},
        "cards": {"eights": "wild", "7": "skip", "3": "never queens"},
    }
    unfit = [["cards", "eights"], ["cards", "3"], ["deal", "never_up"]]
    assert ask(http, "check", draft).json()["unfit"] == unfit


def test_a_draft_is_printed_with_its_deck(http):
    draft = {"title": "T", "deck": [{"suit": "red, blue", "number": "1 to 15"}]}
    assert ask(http, "print", draft).json()["parts"][-1]["html"].count("<playing-card") == 30


def test_a_comparison_says_which_rules_differ_in_the_forms_words(monkeypatch):
    monkeypatch.setattr(playtest, "GAMES", 40)
    monkeypatch.setattr(playtest, "SECONDS", 600)
    old = game(deal={"cards": 3})
    new = game(deal={"cards": 3}, draw={"must_play": True}, cards={"2 to 4": "pass hands"})
    found = playtest.findings(new, 3, old)
    assert found["rules"] == [
        "“Must play” was off, and is now on.",
        "The line “twos to fours” gave no effect, and now gives “pass hands”.",
    ]
    assert "switch" not in " ".join(found["changes"])
    unused = playtest.findings(game(deal={"cards": 3}, draw={"must_play": True}), 3, old)["changes"]
    assert "forced moves rises" in " ".join(unused)
    assert "never came into play" not in " ".join(unused)
