"""A game written down. A record stands alone: it needs no seed and no generator."""

import json
import os
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dozen.engine.errors import BadRecord, DozenError
from dozen.engine.game import Setup

FORMAT = "dozen-record"
VERSION = 1
LARGEST_FILE = 16 * 1024 * 1024


@dataclass(frozen=True, repr=False)
class Record:
    setup: Setup
    shuffles: list[list[str]]
    moves: list[tuple[int, str]]

    def to_dict(self) -> dict[str, Any]:
        game, players = self.setup.game, self.setup.players
        defaults = game.setup(players).options
        found = {
            "format": FORMAT,
            "version": VERSION,
            "game": game.id,
            "rules": self.setup.version,
            "players": players,
            "options": {key: value for key, value in self.setup.values if value != defaults[key]},
            "shuffles": [list(order) for order in self.shuffles],
            "moves": [[seat, move] for seat, move in self.moves],
        }
        if game.definition is not None:
            found["definition"] = json.loads(json.dumps(game.definition))
        return found

    def save(self, path: str | os.PathLike[str], /, **extra: object) -> None:
        """Write the record, with any `extra` keys. The file is whole, or else untouched."""
        target = Path(path)
        text = json.dumps(self.to_dict() | extra) + "\n"
        try:
            target = target.resolve()
            with tempfile.TemporaryDirectory(dir=target.parent, prefix=".dozen-") as folder:
                draft = Path(folder, "record")
                with draft.open("w", encoding="utf-8") as file:
                    file.write(text)
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(target)
        except OSError as error:
            raise DozenError(f"Can't save {os.fspath(path)!r}: {error.strerror}.") from None

    def __repr__(self) -> str:
        return f"<Record of {self.setup.game.id}, {len(self.moves)} moves>"


def read_record(path: str | os.PathLike[str]) -> Any:
    """The JSON in a record's file, not yet checked."""
    try:
        with open(path, "rb") as file:
            return parse_record(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise BadRecord(f"Can't read {os.fspath(path)!r}: {error.strerror}.") from None


def parse_record(data: bytes) -> Any:
    if len(data) > LARGEST_FILE:
        raise BadRecord(f"A record is at most {LARGEST_FILE >> 20} MiB, and this is larger.")
    if not data.strip():
        raise BadRecord("The record is empty.")
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        raise BadRecord(
            f"The record is cut short or is not JSON (line {error.lineno}, column {error.colno}).",
            code="cut_short",
        ) from None
    except UnicodeDecodeError:
        raise BadRecord("The record is not UTF-8 text. Save it as UTF-8.") from None
    except (RecursionError, ValueError):
        raise BadRecord("The record has a number too long or lists nested too deep.") from None
