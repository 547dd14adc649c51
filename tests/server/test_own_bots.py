"""A host's own bots, in their real processes."""

import pytest
from server.hosting import Host

from dozen.engine.errors import BadSetup
from dozen.server import own_bots

DRAWER = "Old Tom=server.guest_bots:Drawer"


@pytest.fixture
def serving(tmp_path):
    hosts = []

    def start(*bots):
        hosts.append(Host(tmp_path, bots=bots))
        return hosts[-1]

    yield start
    for host in hosts:
        host.stop()


def test_it_is_offered_and_plays_only_where_it_fits(serving):
    host = serving(DRAWER)
    games = host.http.get("/api/games").json()["games"]
    assert {game["id"]: game["own_bots"] for game in games if "own_bots" in game} == {
        "crazy-pairs": [{"name": "old tom", "level": "Old Tom", "players": [2]}]
    }
    for game, name, words in [
        ("zodiac", "old tom", "Old Tom does not play Zodiac"),
        ("crazy-pairs", "os:getcwd", "There is no bot"),
    ]:
        answer = host.http.post("/api/tables", json={"game": game, "seats": ["human", name]})
        assert answer.status_code == 422 and words in answer.text
    (ada,) = host.table("crazy-pairs", ["Old Tom", "human"], options={"max_moves": 30})
    ada.play_out()
    moves = [move for seat, move in ada.room.table.journal.state.record().moves if seat == 0]
    assert moves.count("draw") > 2 and not set(moves) & set(
        ada.room.table.journal.state.rules.deck.names
    )


def test_each_seat_at_each_table_has_an_object_of_its_own(serving, caplog):
    host = serving("Mine=server.guest_bots:Remembers")
    for _ in range(2):
        seats = ["mine", "mine", "human"]
        host.table("twelve", seats, options={"max_moves": 9}, pace="instant")[0].play_out()
    assert "The bot Mine" not in caplog.text


@pytest.mark.parametrize(
    ("bot", "logged"),
    [
        ("Raises", "failed with ValueError at"),
        ("Hangs", "hung or died"),
        pytest.param("Cheats", "made an illegal move", marks=pytest.mark.slow),
        pytest.param("Mumbles", "made an illegal move", marks=pytest.mark.slow),
        pytest.param("Quits", "hung or died", marks=pytest.mark.slow),
    ],
)
def test_a_faulty_one_neither_freezes_the_table_nor_tells(
    serving, monkeypatch, caplog, bot, logged
):
    if bot == "Hangs":
        monkeypatch.setattr(own_bots, "THINKING_SECONDS", 0.3)
    host = serving(f"Mine=server.guest_bots:{bot}")
    (ada,) = host.table("twelve", ["mine", "human"], options={"max_moves": 6})
    ada.play_out()
    assert ada.view()["is_over"]
    assert f"The bot Mine {logged}" in caplog.text
    assert "holding" not in caplog.text


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["server.guest_bots:Drawer"], "takes NAME=module:Class"),
        (["Hard=server.guest_bots:Drawer"], "is taken"),
        (["Human=server.guest_bots:Drawer"], "is taken"),
        ([DRAWER, DRAWER.upper()], "is taken"),
        (["<b>=server.guest_bots:Drawer"], "letters, digits"),
        (["Mine=nowhere:Bot"], "Can't load the bot"),
    ],
)
def test_a_bad_flag_is_explained(flags, words):
    with pytest.raises(BadSetup, match=words):
        own_bots.start_bots(flags)
