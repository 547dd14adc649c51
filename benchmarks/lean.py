"""Reading a socket's lean form, as docs/http.md describes it."""

import base64
import zlib
from typing import Any

from orjson import loads


class Reader:
    def __init__(self) -> None:
        self.table: Any = None

    def read(self, text: str | bytes) -> Any:
        """The message as it would have been without `lean`."""
        message = loads(text)
        if message["type"] == "packed":
            message = loads(zlib.decompress(base64.b64decode(message["data"])))
        if message["type"] == "changes":
            message = patched(self.table, message["table"])
        if message["type"] == "table":
            self.table = message
        return message


def patched(old: Any, change: Any) -> Any:
    if not isinstance(change, dict):
        return change[0] if isinstance(change, list) else change
    new = old.copy()
    for key, each in change.items():
        at = int(key) if isinstance(new, list) else key
        new[at] = patched(new[at], each)
    return new
