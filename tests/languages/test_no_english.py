"""In the pseudo-language, no word that the API has for a player is left in plain letters."""

import html
import json
import random
import re
from contextlib import suppress

import pytest

import dozen
from dozen.api.dispatch import Who
from dozen.api.refusals import body_of
from dozen.engine.words import with_names
from dozen.locale import pseudo
from dozen.rulebook.lessons.shelf import lesson_of

every_game = pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
# The keys of what programs read, and of the names of real people.
CODES = """
aliases among_people back bots card cards choices code cover deck default dress effect emblem
from game hand id inventor key kind known layout level made mild_id move moves name namesake needs
notes on options pace point quick remaining role scenery show sources state status suggestion
threat to token type weight zone zones felt trim best played
""".split()  # noqa: SIM905
NAMES = ["Ü", "Ö", "Ä", "É", "Í", "Ó", "Ú", "Á"]


class Reader:
    """Asks in the pseudo-language, and keeps any English that it is told."""

    def __init__(self, house):
        self.house, self.english = house, set()

    def ask(self, operation, token=None, /, **fields):
        who = Who(token=token, lang=pseudo.CODE)
        try:
            answer = self.house.run(self.house.api.dispatch(operation, who, fields))
        except dozen.DozenError as error:
            self.read(json.loads(body_of(error, who.language)), operation)
            raise
        answer = json.loads(answer) if isinstance(answer, str) else answer
        self.read(answer, operation)
        return answer

    def read(self, value, key):
        if isinstance(value, dict):
            for inner, each in value.items():
                is_by_card = key in ("refusals", "notes")
                if key not in ("options", "quick", "zones") or isinstance(each, dict | list):
                    self.read(each, "text" if is_by_card else inner)
        elif isinstance(value, list):
            for each in value:
                self.read(each, "" if isinstance(each, dict) else key)
        elif isinstance(value, str) and key not in CODES:
            text = html.unescape(re.sub("<[^>]*>", "", value)) if key == "html" else value
            text = with_names(text, NAMES, 0)
            self.english |= {line for line in text.split("\n") if re.search("[A-Za-z]{2}|[{}]", line)}


@pytest.fixture
def reader(house):
    return Reader(house)


def play(reader, game, options, longest):
    """People make mostly good moves, and try wrong ones. Seat 0 takes hints."""
    luck, bot, count = random.Random(1), dozen.bot("smart", 1), game.default_players
    options = {**options, "max_moves": longest}
    people = reader.house.table(game.id, ["human"] * count, NAMES, options=options, hints=True)
    table = reader.house.run(reader.house.lobby.open(people[0].id))[1]
    state = table.journal.state

    def do(seat, action="", **fields):
        sitter = next(each for each in people if each.see()["seat"] == seat)
        name = f"tables/{{id}}/{action}".rstrip("/")
        return reader.ask(name, sitter.token, id=sitter.id, **fields)

    while not (state := table.journal.state).is_over:
        seat, view = state.to_move, state.view(state.to_move)
        if luck.random() < 0.2:
            with suppress(dozen.IllegalMove):
                wrong = [text for text in state.rules.texts if text not in view.legal_moves]
                do(luck.choice([seat, seat, 0]), "preview", moves=[luck.choice(wrong)])
        if luck.random() < 0.1:
            do(seat, "hint")
        move = luck.choice(view.legal_moves) if luck.random() < 0.1 else bot.choose(view)
        reader.house.wait(5)
        do(seat, "moves", moves=[move], since=view.log_length)
    for action in ("", "rules", "print", "sights", "review"):
        do(0, action)
    do(0, "replay", count=3)


@every_game
def test_a_whole_game(reader, game, monkeypatch):
    play(reader, game, game.quick, 3000)
    assert {line for line in reader.english if not is_credit(line, game)} == set()


def is_credit(line, game):
    rest = " ".join(set(re.findall("[A-Za-z]+", line)) - set(re.findall("[A-Za-z]+", game.inventor)))
    return not rest and "{" not in line


@every_game
def test_a_lesson_and_a_pad(reader, game):
    steps = lesson_of(game).steps
    for number, step in enumerate(steps[:-1]):
        asked = {"game": game.id, "step": number}
        for wrong in reader.ask("games/{game}/lesson", **asked)["frame"]["view"]["moves"][:3]:
            with suppress(dozen.IllegalMove):
                reader.ask("games/{game}/lesson/moves", moves=[wrong], **asked)
        reader.ask("games/{game}/lesson/moves", moves=step.play, **asked)
    count = game.default_players
    for rounds, trusted in ([], []), *[([{"seats": [{}] * count, "winner": 0}], t) for t in ([], [0])]:
        with suppress(dozen.BadSetup):
            reader.ask("games/{game}/pad", game=game.id, players=count, rounds=rounds, trusted=trusted)
    assert reader.english == set()


def test_the_lobby(reader):
    reader.ask("games")
    assert reader.english == set()
