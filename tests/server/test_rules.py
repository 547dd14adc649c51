"""Rules pages and sheets to print: in general, for a table and for a record."""

import re

import pytest
from server.hosting import refused

import dozen
from dozen.lookup import game_from_definition

MINE = {"title": "Mine", "cards": {"sevens": "skip"}, "score": {"target": 300}}


def test_every_game_is_listed_with_its_facts_and_a_safe_rules_page(host):
    listed = host.http.get("/api/games").json()["games"]
    assert [game["id"] for game in listed] == [game.id for game in dozen.games()]
    for game in listed:
        assert game["minutes"].keys() == {"quick", "full", "by_players"}
        assert game["weight"] in ("light", "medium", "heavy")
        assert set(game["best_with"] or []) <= set(game["players"])
        html = host.http.get(f"/api/games/{game['id']}/rules").json()["html"]
        assert "<table>" in html
        assert not re.search("<script|<img| style=", html)
    assert listed[0]["also_called"] == ["Jamaican Sniping"]
    refused(host.http.get("/api/games/chess/rules"), 404)


@pytest.mark.parametrize("route", ["rules", "print"])
def test_a_games_page_is_for_the_players_and_options_asked(host, route):
    def get(query):
        return host.http.get(f"/api/games/zodiac/{route}?{query}")

    assert re.search("For 2 to 6 players.*200 points", get("").text)
    assert re.search("For 5 players.*125 points", get("quick=true&players=5").text)
    assert re.search("7♥.*60 points", get("quick=true&option=target=60&option=zodiac_card=7h").text)
    for query, cause in [("players=9", "2 to 6"), ("option=x=1", "no option"), ("option=x", "KEY")]:
        assert get(query).status_code == 422
        assert cause in get(query).json()["detail"]


@pytest.mark.parametrize("route", ["/rules", "/print"])
def test_a_table_has_its_own_rules_even_for_an_invented_game(host, route):
    [ada] = host.table("twelve", ["human", "random"], options={"rounds": 4})
    assert re.search("For 2 players · Quick game.*after 4 rounds", ada.spectator.get(route).text)
    [ada] = host.table(None, ["human", "random"], definition=MINE, options={"target": 77})
    assert "first to 77 points" in ada.get(route).text
    assert "300" not in ada.get(route).text


def test_a_tables_rules_follow_who_sits_down(host):
    [ada] = host.table("stalin", ["human", "human", "random", "random"], join=False)
    assert "There is no Emily at this table" in ada.get("/rules").text
    ada.invite("Emily")
    assert re.search(r"the player in seat\\n2,", ada.get("/rules").text)


@pytest.mark.parametrize("route", ["/api/rules", "/api/print"])
def test_a_record_has_its_own_rules(host, route):
    record = dozen.new(game_from_definition(MINE), options={"target": 77}).record()
    assert "first to 77 points" in host.http.post(route, json=record.to_dict()).text
    refused(host.http.post(route, json={"format": "other"}), 422)
