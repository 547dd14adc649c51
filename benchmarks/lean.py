"""Reading a socket's lean form, as docs/hosting/http.md describes it."""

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
            message = _changed(self.table, message)
        if message["type"] == "table":
            self.table = message
        return message


def _changed(old: Any, changes: Any) -> Any:
    zones = [zone or old["view"]["zones"][at] for at, zone in enumerate(changes["zones"])]
    return {**old, **changes["table"], "view": {**old["view"], **changes["view"], "zones": zones}}
