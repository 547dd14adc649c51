"""The two forms in which a socket can be sent its table. docs/http.md describes both."""

import base64
import zlib
from collections.abc import Callable

from dozen.api.messages.shapes import CompanyJson, PlayJson
from dozen.engine.text.changes import changes

LARGE = 8 * 1024  # above which a lean message, or an answer, is worth compressing

Write = Callable[[object], str]


class Whole:
    """Every message holds the whole table."""

    def __init__(self, write: Write) -> None:
        self.write = write

    def message(self, company: CompanyJson, play: PlayJson) -> str:
        return self.write({**company, "type": "table", **play})


class Lean(Whole):
    """After the first message, only what differs from the one before it."""

    _company: CompanyJson | None = None
    _play: dict[str, object] | None = None

    def message(self, company: CompanyJson, play: PlayJson) -> str:
        changed = changes(self._play, play)
        if company is not self._company and isinstance(changed, dict):
            more = changes(self._company, company)
            changed = changed | more if isinstance(more, dict) else None
        # The next log will have nothing in common with this one.
        self._company, self._play = company, {**play, "log": None}
        if isinstance(changed, dict):
            text = self.write({"type": "changes", "table": changed})
        else:
            text = super().message(company, play)
        return text if len(text) <= LARGE else _packed(text)


def _packed(text: str) -> str:
    data = base64.b64encode(zlib.compress(text.encode())).decode()
    return f'{{"type":"packed","data":"{data}"}}'
