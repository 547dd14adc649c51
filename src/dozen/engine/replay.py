"""Turning a record, or stacked shuffles, back into a game. Loading is all or nothing."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from dozen.engine.chance import Asking, ShuffleNeeded, Shuffler, Stacked
from dozen.engine.errors import BadRecord, BadSetup, DozenError, quote
from dozen.engine.game import Game, Setup
from dozen.engine.notation import fold
from dozen.engine.options import whole
from dozen.engine.records.record import FORMAT, VERSION
from dozen.engine.rules import rules_for
from dozen.engine.state import State, start

FindGame = Callable[[Mapping[str, Any]], Game]


def stacked(setup: Setup, shuffles: object, then: Shuffler) -> Stacked:
    """A shuffler that gives `shuffles`: lists of card names, top first."""
    if not _is_list(shuffles):
        raise BadSetup(f"shuffles is a list of lists of cards, not {quote(shuffles)}.")
    assert isinstance(shuffles, Sequence)
    exact = rules_for(setup).deck.numbers
    folded = {fold(name): card for name, card in exact.items()}
    results = []
    for index, order in enumerate(shuffles):
        if not _is_list(order):
            raise BadSetup(f"shuffles[{index}] is a list of cards, not {quote(order)}.")
        result = []
        for name in order:
            card = None
            if isinstance(name, str):
                card = exact[name] if name in exact else folded.get(fold(name))
            if card is None:
                raise BadSetup(f"shuffles[{index}] holds {quote(name)}, no card of this game.")
            result.append(card)
        results.append(result)
    return Stacked(results, then)


def replay(record: object, find_game: FindGame, then: Shuffler) -> State:
    """The state that a record ends in. Later shuffles come from `then`."""
    *_, state = steps(record, find_game)
    state.table.shuffler = then
    return state


def steps(record: object, find_game: FindGame) -> Iterator[State]:
    """One state, yielded after the deal and again after each move."""
    fields = _fields(record)
    where, index = "", -1
    try:
        game = find_game(fields)
        version = _check_version("rules", fields.get("rules", 1), game.version)
        setup = game.setup(fields["players"], fields.get("options"), version)
        shuffler = stacked(setup, fields["shuffles"], Asking())
        state = start(setup, shuffler)
        yield state
        for index, entry in enumerate(fields["moves"]):
            where = f"moves[{index}]: "
            if not _is_list(entry) or len(entry) != 2 or entry[0] is None:
                raise BadRecord("A move is [seat, text].")
            where = f"moves[{index}], {quote(entry[1])} by seat {quote(entry[0])}: "
            state.play(entry[1], entry[0])
            yield state
    except ShuffleNeeded:
        raise _flaw(f"{where}The list of shuffles ends too soon.", index) from None
    except DozenError as error:
        raise _flaw(f"{where}{error}", index, error.code) from None
    if shuffler.used < len(shuffler.results):
        raise BadRecord(f"Bad record: no move leads to shuffles[{shuffler.used}].")


def _flaw(reason: str, move: int, cause: str = "") -> BadRecord:
    """`move` is the index of the one that can't be played, or -1 before the first."""
    if move >= 0:
        return BadRecord(f"Bad record: {reason}", code="bad_recorded_move", move=move)
    is_telling = cause in ("newer_record", "unknown_game")
    return BadRecord(f"Bad record: {reason}", code=cause if is_telling else None)


def _fields(record: object) -> Mapping[str, Any]:
    if not isinstance(record, Mapping) or record.get("format") != FORMAT:
        raise BadRecord(f'This is not a Dozen record: it lacks "format": "{FORMAT}".')
    _check_version("version", record.get("version"), VERSION)
    for key in ("game", "players", "shuffles", "moves"):
        if record.get(key) is None:
            raise BadRecord(f"Bad record: {key} is missing.")
    if not _is_list(record["moves"]):
        raise BadRecord(f"Bad record: moves is a list, not {quote(record['moves'])}.")
    return record


def _check_version(key: str, given: object, known: int) -> int:
    number = whole(given)
    if number is not None and number > known:
        raise BadRecord(
            f"The record's {key} is {quote(number)}, newer than this Dozen's {known}. Upgrade.",
            code="newer_record",
        )
    if number is None or number < 1:
        raise BadRecord(f"The record's {key} should be {known}, not {quote(given)}.")
    return number


def _is_list(value: object) -> bool:
    return isinstance(value, list | tuple)
