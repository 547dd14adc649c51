"""The moves on offer, numbered."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, groupby

from rich.text import Text

from dozen.cli.terminal.display.looks import Looks
from dozen.cli.terminal.display.screen import flow, headed
from dozen.engine.errors import UnreadableMove
from dozen.engine.notation import fold
from dozen.engine.state import View
from dozen.engine.text.shapes import ChoiceJson, ViewJson

_URGENT = ("call", "catch")


@dataclass(frozen=True)
class Item:
    """Either moves to make, or one more step towards a move that is picked in parts."""

    label: str
    moves: tuple[str, ...] = ()
    steps: tuple[str, ...] = ()
    typed: str = ""
    family: str = ""
    """The label's opening words, which a row of like moves shares; `short` is the rest."""
    short: str = ""


def build_menu(view: View, shown: ViewJson, steps: tuple[str, ...] = ()) -> dict[int, Item]:
    """The items by number, once `steps` of a move in parts have been picked."""
    items: dict[str, Item] = {}
    if shown["suggestion"]:
        items[""] = Item("Use the ready arrangement", tuple(shown["suggestion"]))
    for choice in _in_order(shown["choices"], shown["hand"]):
        parts = tuple(choice["parts"])
        if parts[: len(steps)] != steps:
            continue
        if len(parts) > len(steps) + 1:
            step = parts[: len(steps) + 1]
            items.setdefault(" ".join(step), Item(f"{step[-1]}…", steps=step))
        else:
            items[choice["move"]] = _item(choice, parts)
    return _numbered(list(items.values()), view)


def draw_menu(menu: dict[int, Item], looks: Looks, width: int) -> Iterator[Text]:
    """A row for each family of moves, such as all the discards, or one line if all fit on it."""
    cells = {number: _cell(number, item.label, item, looks) for number, item in menu.items()}
    if "\n" not in (line := flow(cells.values(), width)).plain:
        yield line
        return
    sizes = Counter(item.family for item in menu.values())
    families = {number: item.family * (sizes[item.family] > 1) for number, item in menu.items()}
    for family, row in groupby(menu, key=families.__getitem__):
        short = [_cell(n, menu[n].short, menu[n], looks) if family else cells[n] for n in row]
        yield from headed([(looks.words(family), short)], width, in_columns=True)


def _in_order(choices: list[ChoiceJson], hand: list[str]) -> Iterator[ChoiceJson]:
    """Calls and catches come first, and like moves follow the order of the hand."""
    places: dict[tuple[str, ...], int] = {(card,): place for place, card in enumerate(hand)}
    urgent_first = sorted(choices, key=lambda choice: choice["role"] not in _URGENT)
    for _, like in groupby(urgent_first, key=lambda x: (x["label"].split()[:1], x["zone"])):
        yield from sorted(like, key=lambda x: places.get(tuple(x["cards"]), len(hand)))


def _cell(number: int, label: str, item: Item, looks: Looks) -> Text:
    typed = f" ({item.typed})" if item.typed else ""
    return Text.assemble((f"{number}) ", "cyan"), looks.words(label), (typed, "dim"))


def _item(choice: ChoiceJson, parts: tuple[str, ...]) -> Item:
    label, move = choice["label"], choice["move"]
    if parts or choice["role"] == "suit":
        return Item(parts[-1] if parts else label, (move,))
    if choice["role"] == "call" and "call" not in fold(label):
        return Item(f'Call "{label}"', (move,))
    family, _, short = label.partition(": " if ": " in label else " ")
    if len(choice["cards"]) > 1 and move.split() != choice["cards"]:
        return Item(f"{family} {move}", (move,), family=family, short=move)
    # The move's text is worth showing only where the label does not give it away.
    is_obvious = choice["cards"] or fold(move) in fold(label)
    family *= bool(choice["cards"] or ": " in label)
    return Item(label, (move,), family=family, short=short, typed="" if is_obvious else move)


def _numbered(items: list[Item], view: View) -> dict[int, Item]:
    """Where moves are themselves numbers, typing 7 must never make some other move than `7`.

    So such a move keeps its number, and the rest skip those numbers, but for the first: 1.
    """
    spare: Iterator[int] = (number for number in count(2) if not _is_move(view, number))
    has_own_one = any(item.moves == ("1",) for item in items)
    menu: dict[int, Item] = {}
    for item in items:
        own = "".join(item.moves)
        if not menu and not has_own_one:
            menu[1] = item
        else:
            menu[int(own) if own.isdigit() else next(spare)] = item
    return dict(sorted(menu.items()))


def _is_move(view: View, number: int) -> bool:
    try:
        view.read(str(number))
    except UnreadableMove:
        return False
    return True
