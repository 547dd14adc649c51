"""A turn's name, from the labels of its moves."""

from collections.abc import Sequence
from functools import reduce
from itertools import groupby
from typing import Self

from dozen.engine.words import Message, commas, say_as
from dozen.engine.words.message import GLUE

LONGEST_NAME = 40  # moves


class _LaterStep(Message):
    """In English it loses its capital. Other languages have their own rules, so there it stays."""

    __slots__ = ()

    def __new__(cls, text: str) -> Self:
        return super().__new__(cls, text[:1].lower() + text[1:])


def in_order(steps: Sequence[str]) -> str:
    return reduce(_then, steps) if steps else ""


def name_of(labels: Sequence[str]) -> str:
    """Moves that differ only in their card are one step, as in "Play 7♥, 8♥"."""
    if len(labels) > LONGEST_NAME:
        return in_order([name_of(labels[: LONGEST_NAME - 2]), "…", labels[-1]])
    steps: list[str] = []
    for _, run in groupby(labels, _but_for_the_card):
        alike = list(run)
        with_cards = [each for each in alike if isinstance(each, Message) and "card" in each.values]
        steps += [_together(with_cards)] if with_cards else alike
    return in_order(steps)


def _then(first: str, second: str) -> str:
    later = _LaterStep.of(GLUE, "{step}", "", {"step": second})
    # Translators: in a translation each step keeps its capital, so ". " or " → " may suit better.
    return say_as("the steps of a turn", "{first}, {second}", first=first, second=later)


def _but_for_the_card(label: str) -> object:
    return (label.one, {**label.values, "card": ""}) if isinstance(label, Message) else None


def _together(labels: list[Message]) -> str:
    first = labels[0]
    cards = commas([card for each in labels if isinstance(card := each.values["card"], str)])
    return first.of(first.context, first.one, first.many, {**first.values, "card": cards})
