"""A record replays whole, or is refused in one line."""

import contextlib
import json
import os
import pickle
import random
from pathlib import Path

import pytest

import dozen
from dozen.engine.records.record import LARGEST_FILE

STORED = sorted(Path(__file__).with_name("records").glob("*.json"))


@pytest.fixture
def state():
    state = dozen.new("twelve", 3, {"rounds": 2}, seed=4)
    while not state.is_over:
        state.play(state.legal_moves()[0])
    return state


def test_a_record_of_each_game_is_kept():
    assert {path.stem for path in STORED} == {game.id for game in dozen.games()}


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_records_of_format_1_still_open(path):
    stored, state = json.loads(path.read_text()), dozen.replay(path)
    assert state.is_over
    assert (state.scores, state.winners) == (stored["scores"], stored["winners"])
    assert state.record().to_dict()["rules"] == stored["rules"]


@pytest.mark.parametrize("path", sorted(STORED[0].parent.glob("rules-1/*")), ids=lambda p: p.stem)
def test_a_record_that_the_corrected_rules_would_spoil_replays_by_its_own(path):
    stored, state = json.loads(path.read_text()), dozen.replay(path)
    assert (state.scores, state.winners) == (stored["scores"], stored["winners"])
    with contextlib.suppress(dozen.BadRecord):
        corrected = dozen.replay(stored | {"rules": 2})
        assert (corrected.scores, corrected.winners) != (stored["scores"], stored["winners"])


def test_the_rules_are_given_their_version():
    old, new = dozen.replay(STORED[1]), dozen.new("bitch")
    assert (old.game.id, old.rules.setup.version, new.rules.setup.version) == ("bitch", 1, 2)
    assert pickle.loads(pickle.dumps(old)).record().to_dict()["rules"] == 1
    assert dozen.replay(new.record().to_dict()).rules.setup.version == 2


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        ({"format": "pgn"}, "not a Dozen record"),
        ({"version": 2}, "version is 2, newer"),
        ({"version": "1"}, "version should be 1"),
        ({"rules": 0}, "rules should be 1"),
        ({"rules": 9}, "rules is 9, newer"),
        ({"game": "twelv"}, "Did you mean 'twelve'"),
        ({"game": ["twelve"]}, "no game a list"),
        ({"players": None}, "players is missing"),
        ({"players": 9}, "2 to 7 players"),
        ({"options": {"rounds": 1}}, "The game is over"),
        ({"options": 3}, "Options map"),
        ({"shuffles": []}, "shuffles ends too soon"),
        ({"shuffles": [["7H"] * 52]}, r"shuffles\[0\]"),
        ({"moves": {}}, "moves is a list"),
        ({"moves": []}, r"no move leads to shuffles\[1\]"),
        ({"moves": ["7H"]}, r"moves\[0\]: A move is \[seat, text\]"),
        ({"moves": [[7, "7H"]]}, r"moves\[0\].*The seats are"),
        ({"moves": [[1, "\x1b[2J\nfly"]]}, r"moves\[0\].*not a move"),
    ],
    ids=str,
)
def test_an_edited_record_is_refused_by_field(state, edit, words):
    with pytest.raises(dozen.BadRecord, match=words) as caught:
        dozen.replay(state.record().to_dict() | edit)
    assert str(caught.value).isprintable()


def test_any_value_anywhere_gives_a_game_or_a_bad_record(state):
    rng = random.Random(1)
    junk = [None, True, -1, 10**30, 1.5, "", "7H", [], [[]], [None, None], {}, {"a": 1}]
    refused = 0
    for _ in range(300):
        holder = record = state.record().to_dict()
        key = rng.choice(list(record))
        while isinstance(holder[key], list) and rng.random() < 0.7:
            holder, key = holder[key], rng.randrange(len(holder[key]))
        holder[key] = rng.choice(junk)
        try:
            dozen.replay(record)
        except dozen.BadRecord:
            refused += 1
    assert refused > 250


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_opens_as_editors_save_it(state, tmp_path, encoding):
    record = state.record().to_dict() | {"names": ["Zoë"], "game": " Twelve"}
    record["moves"] = [[seat, f" {move.lower()}"] for seat, move in record["moves"]]
    text = json.dumps(record, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    (tmp_path / "game.json").write_bytes(text.encode(encoding))
    assert dozen.replay(tmp_path / "game.json") == state


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b'{"format": "dozen-rec', "cut short"),
        (b'{"names": "Zo\xeb"}', "UTF-8"),
        (b"[" * 100_000, "nested too deep"),
        (b"9" * 10_000, "number too long"),
        (b" " * (LARGEST_FILE + 1), "at most 16 MiB"),
        (b"[]", "not a Dozen record"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_refused(tmp_path, data, words):
    (tmp_path / "game.json").write_bytes(data)
    with pytest.raises(dozen.BadRecord, match=words):
        dozen.replay(tmp_path / "game.json")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(dozen.BadRecord, match=r"lost\.json"):
        dozen.replay(tmp_path / "lost.json")


def test_a_failed_save_leaves_the_old_file(state, tmp_path, monkeypatch):
    path = tmp_path / "game.json"
    state.record().save(path)

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(dozen.DozenError, match="No space left"):
        dozen.new("damn").record().save(path)
    assert dozen.replay(path) == state
    assert list(tmp_path.iterdir()) == [path]
