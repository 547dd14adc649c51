"""Messages between servers, packed into notifications of under 8,000 bytes.

One transaction's notifications arrive together and in order, so a parcel's pieces do too.
"""

import base64
import zlib
from typing import Any

from pydantic_core import from_json, to_json

_PIECE = 7900
_MORE, _END = "+", "."


def pack(messages: list[Any]) -> list[str]:
    text = base64.b64encode(zlib.compress(to_json(messages), 1)).decode()
    # Each is numbered, since PostgreSQL drops a notification that repeats one of its transaction.
    return [
        f"{_MORE if start + _PIECE < len(text) else _END}{start} {text[start : start + _PIECE]}"
        for start in range(0, len(text), _PIECE)
    ]


class Unpacker:
    def __init__(self) -> None:
        self._pieces: list[str] = []

    def add(self, piece: str) -> list[Any]:
        """The parcel's messages, once this is its last piece."""
        self._pieces.append(piece.partition(" ")[2])
        if piece.startswith(_MORE):
            return []
        text, self._pieces = "".join(self._pieces), []
        messages: list[Any] = from_json(zlib.decompress(base64.b64decode(text)))
        return messages
