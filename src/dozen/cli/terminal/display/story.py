"""What happened, in plain sentences, and how rounds and games came out."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from dozen.cli.terminal.display.looks import Looks
from dozen.cli.terminal.display.screen import Screen
from dozen.engine.state import View
from dozen.engine.text.shapes import Entry, RoundEndJson, ViewJson
from dozen.engine.words import listed

_SUBJECT = re.compile(r'(\{\d+\}) ([^.!?":]*)\.')


class Story:
    """Tells one seat's log, from wherever it last left off."""

    def __init__(self, screen: Screen, looks: Looks) -> None:
        self.screen = screen
        self.looks = looks
        self.told = 0

    def catch_up(self, view: View) -> list[Entry]:
        """Tell what is new, and return it."""
        entries = worth_telling(view, self.told)
        self.told = view.log_length
        self.tell(entries, view)
        return entries

    def tell(self, entries: list[Entry], view: View) -> None:
        for is_result, group in groupby(entries, key=lambda entry: entry["kind"] == "round"):
            if is_result:
                for entry in group:
                    assert entry["kind"] == "round"
                    self.screen.show(*self._round(entry, view), indent=2)
            else:
                self.screen.show(*map(self.looks.words, sentences(list(group))), indent=2)

    def conclude(self, shown: ViewJson) -> None:
        """The result of a game that is over."""
        if shown["cut_off"]:
            verdict = "The game reached its limit of moves, and was cut off with no winner."
        else:
            winners = [f"{{{seat}}}" for seat in shown["winners"]]
            how = "won" if len(winners) == 1 else "shared the win"
            verdict = (
                f"Game over. {listed(winners)} {how}!" if winners else "Game over. Nobody won."
            )
        scores = ", ".join(f"{{{seat}}} {score}" for seat, score in enumerate(shown["scores"]))
        style = "bold green" if shown["seat"] in shown["winners"] else "bold"
        totals = f"{shown['score_label']}: {scores}."
        self.screen.show(self.looks.words(verdict, style), self.looks.words(totals), indent=2)

    def _round(self, result: RoundEndJson, view: View) -> Iterator[RenderableType]:
        yield ""
        is_only_round = view.is_over and view.table.round == 1
        heading = "" if is_only_round else f"End of round {result['round']}. "
        yield Text.assemble((heading, "bold yellow"), self.looks.words(result["text"]))
        columns = {
            "In hand": [str(count) for count in result["cards_left"]],
            "Change": [f"{gain:+}" if gain else "" for gain in result["gains"]],
            view.rules.score_label: [str(score) for score in result["scores"]],
        }
        if not any(result["cards_left"]):
            del columns["In hand"]
        table = Table("", box=None, header_style="dim")
        for heading in columns:
            table.add_column(heading, justify="right")
        has_reasons = len({count["text"] for count in result["counts"]}) > 1
        if has_reasons:
            table.add_column("For", style="dim")
        for seat, cells in enumerate(zip(*columns.values(), strict=True)):
            why = [self.looks.words(_reasons(result, seat))] * has_reasons
            table.add_row(self.looks.name(seat), *cells, *why)
        yield table
        yield ""


def _reasons(result: RoundEndJson, seat: int) -> str:
    points: Counter[str] = Counter()
    for count in result["counts"]:
        if count["seat"] == seat:
            points[count["text"]] += count["points"]
    return ", ".join(f"{why} ({sum_:+})" for why, sum_ in points.items() if sum_)


def worth_telling(view: View, since: int = 0) -> list[Entry]:
    """The entries that have words. A move that only shows its card, as in a meld, is given some."""
    entries, rules = view.log(since), view.rules
    for entry in entries:
        if entry["text"] or entry["kind"] != "move":
            continue
        if rules.moves[rules.numbers[entry["move"]]].cards:
            entry["text"] = f"{{{entry['seat']}}} laid {entry['move']}."
    return [entry for entry in entries if entry["text"]]


def sentences(entries: list[Entry]) -> Iterator[str]:
    """The entries' texts, with all that one player did in a row made into one sentence."""
    subject, clauses = "", list[str]()
    for entry in entries:
        found = _SUBJECT.fullmatch(entry["text"])
        if clauses and (found is None or found[1] != subject):
            yield _sentence(subject, clauses)
            clauses = []
        if found is None:
            yield entry["text"]
        else:
            subject = found[1]
            _add_clause(clauses, found[2], entry["kind"])
    if clauses:
        yield _sentence(subject, clauses)


def _add_clause(clauses: list[str], clause: str, kind: str) -> None:
    verb, _, rest = clause.partition(" ")
    last = clauses[-1] if clauses else ""
    if kind == "cards" and last.endswith(f" {rest}") and not last.startswith(verb):
        return  # "had to pick up 3 cards" needs no "and drew 3 cards"
    if kind == "move" and rest and " " not in rest and last.startswith(f"{verb} "):
        clauses[-1] += f" {rest}"
    else:
        clauses += clause.split(", and ")


def _sentence(subject: str, clauses: list[str]) -> str:
    runs = [(clause, len(list(run))) for clause, run in groupby(clauses)]
    return f"{subject} {listed([it if n == 1 else f'{it} {n} times' for it, n in runs])}."
