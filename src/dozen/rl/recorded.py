"""A recorded game as an environment would have shown it, for learning by imitation."""

import os
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from dozen._api import replay
from dozen.engine.chance import Asking
from dozen.engine.parts.choices import Choices
from dozen.engine.records.record import Record
from dozen.engine.replay import stacked
from dozen.engine.state import start
from dozen.rl.encoding import Encoding, Mask, Observation


class Step(NamedTuple):
    seat: int
    observation: Observation
    mask: Mask
    action: int


def record_steps(
    record: Record | Mapping[str, Any] | str | os.PathLike[str],
    *,
    history: int = 0,
    skip_forced: bool = False,
) -> Iterator[Step]:
    """Each move with what its seat saw, and a `decline` for each chance that a seat let go."""
    checked = replay(record).record()
    setup = checked.setup
    encoding = Encoding(setup.game, setup.players, setup.options, history, setup.version)
    steps = _steps(checked, encoding)
    return (step for step in steps if not skip_forced or step.mask.sum() > 1)


def _steps(record: Record, encoding: Encoding) -> Iterator[Step]:
    offers, choices, asked = encoding.offers, Choices(), 0
    t = start(record.setup, stacked(record.setup, record.shuffles, Asking())).table

    def step(seat: int, action: int) -> Step:
        offers.gather(t, seat, choices)
        return Step(seat, encoding.observe_table(t, seat), encoding.mask_of(choices), action)

    for seat, text in record.moves:
        action = encoding.rules.numbers[text]
        if action not in offers.actions(t, seat):  # table manners, which no agent is offered
            encoding.rules.step(t, seat, action)
            continue
        while (other := offers.acting(t, asked)) != seat and not t.may_move(other):
            yield step(other, offers.decline)
            asked = offers.step(t, asked, other, offers.decline)
        yield step(seat, action)
        asked = offers.step(t, asked, seat, action)
