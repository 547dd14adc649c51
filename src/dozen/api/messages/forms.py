"""The two forms in which a socket can be sent its table. docs/hosting/http.md describes both."""

import base64
import zlib
from collections.abc import Callable
from itertools import zip_longest
from typing import Any

from dozen.api.messages.shapes import CompanyJson, PlayJson
from dozen.engine.words import Language

LARGE = 8 * 1024  # above which a lean message, or an answer, is worth compressing

# The keys of a view that tend to change together. Any others make one more group.
_TURN = ("to_move", "may_owe_call", "prompt", "moves", "choices", "refusals", "suggestion")
_HELD = ("hand", "notes", "sheet")

Written = dict[Language | None, dict[int, str]]  # by the ids of one scene's objects


class Whole:
    """Every message holds the whole table."""

    def __init__(
        self, to_json: Callable[[object, Language | None], str], language: Language | None
    ) -> None:
        self.to_json, self.language = to_json, language

    def message(self, company: CompanyJson, play: PlayJson, written: Written) -> str:
        return self.to_json({**company, "type": "table", **play}, self.language)


class Lean(Whole):
    """After the first message, only the pieces that differ from this socket's last ones.

    So its size follows from what its reader is shown, and can tell them nothing more. Pieces are
    kept and compared as text, since going through old objects takes longer than making new ones.
    """

    _keys = ""
    _company: CompanyJson | None = None
    _groups: tuple[str, ...] = ()
    _zones: tuple[str, ...] = ()

    def message(self, company: CompanyJson, play: PlayJson, written: Written) -> str:
        table: dict[str, Any] = {**play} if company is self._company else {**company, **play}
        view = {**(table.pop("view") or {})}
        keys = ",".join([*play, *view])
        groups, zones = self._pieces(view, written) if view else ((), ())
        if keys != self._keys or not view:  # changes can't take a key away
            text = super().message(company, play, written)
        else:
            changed = [new for new, old in zip(groups, self._groups, strict=True) if new != old]
            pairs = zip_longest(zones, self._zones[: len(zones)])
            text = (
                f'{{"type":"changes","table":{self.to_json(table, self.language)},'
                f'"view":{{{",".join(changed)}}},'
                f'"zones":[{",".join(["null" if new == old else new for new, old in pairs])}]}}'
            )
        self._keys, self._company, self._groups, self._zones = keys, company, groups, zones
        return text if len(text) <= LARGE else _packed(text)

    def _pieces(
        self, view: dict[str, Any], written: Written
    ) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """This takes the view apart. An object that several seats share is written once."""
        write, language, known = self.to_json, self.language, written.setdefault(self.language, {})
        shared = [view.pop("standings"), *view.pop("zones")]
        standings, *zones = [
            known.get(id(it)) or known.setdefault(id(it), write(it, language)) for it in shared
        ]
        turn = write({key: view.pop(key) for key in _TURN}, language)[1:-1]
        held = write({key: view.pop(key) for key in _HELD}, language)[1:-1]
        return (turn, held, f'"standings":{standings}', write(view, language)[1:-1]), tuple(zones)


def _packed(text: str) -> str:
    data = base64.b64encode(zlib.compress(text.encode())).decode()
    return f'{{"type":"packed","data":"{data}"}}'
