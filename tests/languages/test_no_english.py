"""In the pseudo-language, no word that the API has for a player is left in plain letters."""

import html
import json
import random
import re
from contextlib import suppress
from functools import partial
from itertools import islice

import pytest

import dozen
from dozen.api.callers import Caller
from dozen.api.dispatch import Who
from dozen.api.refusals import body_of
from dozen.bots import coach
from dozen.bots.coach.reviews import reviews_so_far
from dozen.engine.words import with_names
from dozen.locale import pseudo
from dozen.rulebook.lessons.shelf import lesson_of

every_game = pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
# The keys of what programs read, and of the names of real people.
CODES = """
aliases among_people back bots card cards choices code cover deck default dress effect emblem
from game hand id inventor key kind known layout level made mild_id move moves namesake needs
notes on options pace point quick remaining role scenery show sources state status suggestion
threat to token type weight zone zones felt trim played also can next_best paces
""".split()  # noqa: SIM905
_INVENTORS = {name for game in dozen.games() for name in re.split(", | and ", game.inventor)}
_CREDITED = re.compile("|".join(_INVENTORS))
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
            text = value
            if key == "html":
                labels = re.findall('label="([^"]*)"', value)
                text = html.unescape("\n".join([re.sub("<[^>]*>", "", value), *labels]))
            elif key == "detail":  # it may quote a move's text
                text = re.sub("'[^']*'", "", value)
            elif key == "name" and value.islower():  # of an option, a note or a register
                return
            text = with_names(text, NAMES, 0)
            for line in text.splitlines():
                if re.search("[A-Za-z]{2}|[{}]", _CREDITED.sub("", line)):
                    self.english.add(f"{key}: {line}")


@pytest.fixture
def reader(house):
    return Reader(house)


def play(reader, game, options):
    """People make mostly good moves, take hints, and try wrong moves."""
    luck, bot, house = random.Random(1), dozen.bot("smart", 1), reader.house
    seats = ["human"] * game.default_players
    people = house.table(game.id, seats, NAMES, options=options, hints=True)
    tokens, id = {each.see()["seat"]: each.token for each in people}, people[0].id
    journal = house.run(Caller(house.lobby).visit(id, None)).table.journal

    def do(seat, action, **fields):
        return reader.ask(f"tables/{{id}}/{action}".rstrip("/"), tokens[seat], id=id, **fields)

    while not (state := journal.state).is_over:
        seat, view = state.to_move, state.view(state.to_move)
        if luck.random() < 0.2:
            with suppress(dozen.IllegalMove):
                do(luck.choice([seat, seat, 0]), "preview", moves=[luck.choice(state.rules.texts)])
        if luck.random() < 0.1:
            do(seat, "hint")
        move = luck.choice(view.legal_moves) if luck.random() < 0.1 else bot.choose(view)
        house.wait(5)
        do(seat, "moves", moves=[move], since=view.log_length)
    for action in ("", "rules", "print", "sights", "review"):
        do(0, action)
    do(0, "replay", count=3)


@every_game
def test_a_whole_game(reader, game, monkeypatch):
    monkeypatch.setattr(coach, "hint", partial(coach.hint, iterations=2))
    monkeypatch.setattr(coach, "review", lambda *given, start: _glance(*given))
    play(reader, game, game.quick)
    assert not reader.english, "\n".join(sorted(reader.english))


def _glance(record, seat):
    return list(islice(reviews_so_far(record, seat, iterations=4), 6))[-1]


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
    for rounds, trusted in (
        ([], []),
        *[([{"seats": [{}] * count, "winner": 0}], t) for t in ([], [0])],
    ):
        with suppress(dozen.BadSetup):
            reader.ask(
                "games/{game}/pad", game=game.id, players=count, rounds=rounds, trusted=trusted
            )
    assert not reader.english, "\n".join(sorted(reader.english))


def test_the_lobby(reader):
    reader.ask("games")
    assert not reader.english, "\n".join(sorted(reader.english))
