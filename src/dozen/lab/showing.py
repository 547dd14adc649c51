"""The ways to look at a report or a comparison."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from dozen.lab.files import FilePath, writing
from dozen.lab.tables import Grid, Sheet
from dozen.lab.wording import printable

if TYPE_CHECKING:
    from rich.console import RenderableType

_WIDTH = 100


class Shown(ABC):
    @abstractmethod
    def sheet(self) -> Sheet: ...

    def save_html(self, path: FilePath) -> None:
        """Write one page, with charts, that needs no network."""
        from dozen.lab.page import page

        text = page(self)
        with writing(path):
            Path(path).write_text(text, encoding="utf-8")

    def __rich__(self) -> "RenderableType":
        from rich.console import Group

        return Group(*_renderables(self.sheet()))

    def __str__(self) -> str:
        from rich.console import Console

        console = Console(width=_WIDTH, color_system=None, force_jupyter=False)
        with console.capture() as captured:
            console.print(self)
        return "\n".join(line.rstrip() for line in captured.get().splitlines())


def _renderables(sheet: Sheet) -> Iterator["RenderableType"]:
    """The verdict comes last, where a terminal leaves it in sight."""
    from rich.table import Column, Table

    yield _text(sheet.title, "bold")
    yield from (_text(fact, "dim") for fact in sheet.facts)
    for grid in sheet.grids:
        yield ""
        yield _text(grid.heading, "bold")
        yield _table(grid)
        if grid.note:
            yield _text(grid.note, "dim")
    yield ""
    yield _text("Verdict", "bold")
    bullets = Table.grid(Column(), Column(max_width=_WIDTH - 2), padding=(0, 1))
    for sentence in sheet.verdict:
        bullets.add_row("•", _text(sentence))
    yield bullets


def _table(grid: Grid) -> "RenderableType":
    from rich.table import Table

    table = Table(box=None, pad_edge=False, header_style="dim")
    # Tables of one figure and its interval share their widths, so that they line up.
    widths = (30, 8, 18) if len(grid.header) == 2 else (None,) * (len(grid.header) + 1)
    table.add_column(min_width=widths[0], overflow="fold")
    for name, width in zip(grid.header, widths[1:], strict=True):
        table.add_column(_text(name), justify="right", min_width=width, no_wrap=True)
    for at, row in enumerate(grid.rows):
        table.add_row(*map(_text, row), style="bold" if at in grid.marked else None)
    return table


def _text(words: str, style: str = "") -> "RenderableType":
    """Titles are users' text: neither Rich's markup nor the terminal's codes may act."""
    from rich.text import Text

    return Text(printable(words), style)
