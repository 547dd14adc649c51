"""The table at a glance, drawn from a view's dictionary alone."""

from collections import defaultdict
from collections.abc import Iterator

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from dozen.cli.terminal.display.looks import Looks, as_typed
from dozen.cli.terminal.display.screen import Screen, flow, headed
from dozen.engine.text.prose import plural
from dozen.engine.text.shapes import SheetJson, ViewJson, ZoneJson

_NO_SHEET: SheetJson = {"title": "", "rows": []}

_INDENT = 2


class Board:
    def __init__(
        self, screen: Screen, looks: Looks, levels: list[str], words: dict[str, str]
    ) -> None:
        self.screen = screen
        self.looks = looks
        self.levels = levels
        self.words = words  # free text, by the number of the move that it came with

    def draw(self, shown: ViewJson) -> None:
        self.screen.show("", Rule(Text(_heading(shown), "bold"), align="left", style="dim"))
        self.screen.show(self._seats(shown), *self._sheet(shown), indent=_INDENT)
        self.draw_cards(shown)

    def draw_cards(self, shown: ViewJson) -> None:
        """Only what changes within a turn: the middle of the table, and the hand."""
        self.screen.show(
            "", *self._grids(shown), *self._middle(shown), *self._hand(shown), indent=_INDENT
        )

    def meld(self, zone: ZoneJson) -> Text:
        cards = zip(zone["cards"], zone["numbers"], strict=True)
        return Text(" ").join(self.looks.card(name, number=number) for name, number in cards)

    def _seats(self, shown: ViewJson) -> Table:
        columns: dict[str, dict[int, Text]] = defaultdict(dict)
        for zone in sorted(shown["zones"], key=lambda zone: zone["layout"] != "fan"):
            if zone["owner"] is not None and zone["layout"] != "meld" and "cell" not in zone:
                columns[zone["label"]][zone["owner"]] = self._holding(zone, shown["seat"])
        for value in shown["values"]:
            if value["owner"] is not None:
                columns[value["label"]][value["owner"]] = self.looks.words(value["text"])
        sheet = shown["sheet"] or _NO_SHEET
        for number, row in enumerate(sheet["rows"], 1):
            for seat in row["seats"]:
                columns[sheet["title"]].setdefault(seat, Text()).append(f"{number} ")
        if any(shown["scores"]) or shown["round"] > 1:
            columns[shown["score_label"]] = dict(enumerate(Text(str(n)) for n in shown["scores"]))

        table = Table("", "", *columns, box=None, header_style="dim", pad_edge=False)
        for seat, level in enumerate(self.levels):
            name = Text(
                "> " if seat in shown.get("waiting_for", [shown["to_move"]]) else "  ",
                "bold yellow",
            )
            side = next(
                (f"side {n}" for n, seats in enumerate(shown.get("sides", []), 1) if seat in seats),
                "",
            )
            roles = ", ".join(filter(None, [level, "dealer" * (seat == shown["dealer"]), side]))
            cells = [column.get(seat, "") for column in columns.values()]
            table.add_row(
                Text().append(name).append(self.looks.name(seat)), Text(roles, "dim"), *cells
            )
        return table

    def _holding(self, zone: ZoneJson, viewer: int | None) -> Text:
        if zone["layout"] in ("spread", "trick") and len(zone["cards"]) == zone["size"]:
            return self.looks.cards(zone["cards"])
        is_own_hand = zone["layout"] == "fan" and zone["owner"] == viewer
        in_sight = ([] if is_own_hand else zone["cards"]) or zone.get("known", [])
        return Text(" ").join([Text(str(zone["size"])), *map(self.looks.card, in_sight)])

    def _grids(self, shown: ViewJson) -> Iterator[RenderableType]:
        """Each owner's places, in their rows and columns."""
        rows: dict[int | None, dict[int, list[Text]]] = defaultdict(lambda: defaultdict(list))
        for zone in shown["zones"]:
            if "cell" in zone:
                face = self.looks.cards(zone["cards"]) or Text(
                    "##" if zone["size"] else "--", "dim"
                )
                depth = f" ({zone['size']})" if zone["size"] > 1 else ""
                rows[zone["owner"]][zone["cell"][0]].append(face.append(depth, "dim"))
        grids = []
        for owner, cells in sorted(rows.items(), key=lambda each: each[0] or 0):
            grid = Table.grid(padding=(0, 1))
            for row in cells.values():
                grid.add_row(*row)
            grids.append(grid if owner is None else Group(self.looks.name(owner), grid))
        if grids:
            yield Columns(grids, padding=(1, 4))
            yield ""

    def _sheet(self, shown: ViewJson) -> Iterator[RenderableType]:
        """The rows that this seat has not ticked off yet."""
        sheet, rows = shown["sheet"] or _NO_SHEET, []
        for row in sheet["rows"]:
            if shown["seat"] not in row["seats"]:
                words = self.words.get(str(row["words_of"]))
                rows.append(Text(f"{row['label']}: {words}" if words else row["label"]))
        if rows:
            yield ""
            yield self._flow([Text(f"{sheet['title']}:", "dim"), *rows])

    def _middle(self, shown: ViewJson) -> Iterator[RenderableType]:
        items = []
        melds: dict[int, list[Text]] = defaultdict(list)
        for zone in (zone for zone in shown["zones"] if "cell" not in zone):
            label = Text().append(f"{as_typed(zone['label'])} ", "dim")
            if zone["layout"] == "meld" and zone["owner"] is not None:
                melds[zone["owner"]].append(label.append(self.meld(zone)))
            elif zone["owner"] is None and zone["cards"]:
                label.append(self.looks.cards(zone["cards"]))
                items.append(label.append(f" ({plural(zone['size'])})", "dim"))
            elif zone["owner"] is None:
                items.append(label.append(str(zone["size"] or "empty")))
        for value in shown["values"]:
            if value["owner"] is None:
                text = self.looks.words(value["text"], "bold")
                items.append(Text.assemble((f"{value['label']}: ", "dim"), text))
        yield self._flow(items)
        if melds:
            yield ""
            rows = [(self.looks.name(seat), laid) for seat, laid in sorted(melds.items())]
            yield from headed(rows, self.screen.width - _INDENT)

    def _hand(self, shown: ViewJson) -> Iterator[RenderableType]:
        held: list[str] = []
        for zone in shown["zones"]:
            if zone["layout"] == "fan" and zone["owner"] == shown["seat"] and zone["cards"]:
                held += zone["cards"]
                label = Text(f"Your {zone['label'].lower()}", "dim")
                cards = [self.looks.card(name, name in shown["refusals"]) for name in zone["cards"]]
                yield ""
                yield self._flow([label, *cards], " ")
        texts = {face["name"]: face["text"] for face in shown.get("faces", [])}
        by_note: dict[str, list[str]] = defaultdict(list)
        for name in dict.fromkeys(held):
            if note := shown["notes"].get(name) or texts.get(name):
                by_note[note].append(self.looks.face(name))
        if by_note:
            yield self._flow(
                [Text(f"{' '.join(cards)}: {note}", "dim") for note, cards in by_note.items()]
            )

    def _flow(self, items: list[Text], gap: str = "   ") -> Text:
        return flow(items, self.screen.width - _INDENT, gap)


def _heading(shown: ViewJson) -> str:
    parts = [shown["title"]]
    if shown["rounds"] != 1 and (shown["rounds"] or shown["round"] > 1):
        parts.append(f"round {shown['round']}" + f" of {shown['rounds']}" * bool(shown["rounds"]))
    if shown["players"] > 2 and shown["direction"] is not None:
        parts.append("play goes " + ("left ↓" if shown["direction"] > 0 else "right ↑"))
    return " · ".join(parts)
