"""Making a bot from its name."""

import os
import pkgutil
import re
from collections.abc import Iterable
from numbers import Real
from typing import TypeVar

from dozen.bots.bot import Bot, SmartBot
from dozen.bots.driver import Player
from dozen.bots.levels import FallibleBot
from dozen.bots.names import KINDS, split_name
from dozen.bots.search.bot import SearchBot
from dozen.engine.chance import Rng, fold_seed
from dozen.engine.errors import BadSetup, quote, suggest
from dozen.engine.game import Setup
from dozen.engine.options import checked_count

MOST_ITERATIONS = 1_000_000
MOST_SECONDS = 60

Seated = TypeVar("Seated")

_BUDGET = re.compile(r"(?P<iterations>[0-9]{1,12})|(?P<seconds>[0-9]{0,12}\.?[0-9]{1,12}) ?s")


def make_bot(name: str, seed: int | None = None, **budget: float) -> Bot:
    """One of Dozen's own bots, such as `level:2`, `random`, `smart`, `search:200` or `search:0.5s`.

    Of several budgets, the first to run out ends the search. This never imports anything,
    so it is safe for a stranger's text.
    """
    kind, written = split_name(name)
    if kind not in KINDS:
        raise BadSetup(f"There is no bot {quote(name)}. {suggest(kind, KINDS)}")
    if kind != "search" and (budget or written is not None):
        raise BadSetup(f"Only the search bot takes a budget; {kind} does not.")
    rng = Rng(fold_seed(seed))
    if kind == "search":
        return SearchBot(rng, *_read_budget(written, budget))
    if kind == "smart":
        return SmartBot(rng)
    return Bot(rng) if kind == "random" else FallibleBot(rng, KINDS.index(kind))


def open_bot(name: str | os.PathLike[str], seed: int | None = None, **budget: float) -> Bot:
    """Like `make_bot`, but the path of a trained bot is read, as data."""
    if not isinstance(name, os.PathLike) and not _is_path(name):
        return make_bot(name, seed, **budget)
    if budget:
        raise BadSetup("Only the search bot takes a budget; a trained one does not.")
    from dozen.bots.learned.bot import LearnedBot  # late, since NumPy is slow to load
    from dozen.bots.learned.model import load_model

    path = os.path.expanduser(name.strip() if isinstance(name, str) else name)
    return LearnedBot(load_model(path), Rng(fold_seed(seed)))


def load_bot(name: str, seed: int | None = None) -> Player:
    """Like `open_bot`, but `package.module:Name` imports a class and calls it with no arguments.

    That runs the named code, so the name must come from the person whose machine this is.
    """
    if _is_path(name):
        return open_bot(name, seed)
    kind, written = split_name(name)
    if kind in KINDS or written is None or _BUDGET.fullmatch(written):
        return make_bot(name, seed)
    try:
        bot: Player = pkgutil.resolve_name(name.strip())()
    except (Exception, SystemExit) as error:
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        raise BadSetup(f"Can't load the bot {quote(name)}. {cause}") from error
    if not callable(getattr(bot, "choose", None)):
        raise BadSetup(f"{quote(name)} is not a bot: it has no choose(view).")
    return bot


def check_fit(bots: Iterable[object], setup: Setup) -> None:
    """A trained bot fits one setup. Hear why not before a game, and not at its first move."""
    for bot in bots:
        if isinstance(bot, Bot) and hasattr(bot, "check_setup"):
            bot.check_setup(setup)


def seat_names(names: str, seats: int) -> list[str]:
    """A bot's name for each seat, from names separated by commas."""
    return fill_seats([name.strip() for name in names.split(",")], seats)


def fill_seats(listed: list[Seated], seats: int) -> list[Seated]:
    """One for each seat. The last fills the rest."""
    if len(listed) > max(seats, 1):
        raise BadSetup(f"{len(listed)} bots are named, but there is room for only {seats}.")
    return (listed + listed[-1:] * seats)[:seats]


def check_budget(iterations: object = None, seconds: object = None) -> tuple[int, float]:
    """A search's iterations and seconds, with 0 for one that is not given."""
    count = 0 if iterations is None else checked_count("iterations", iterations, 1, MOST_ITERATIONS)
    if seconds is None:
        return count, 0.0
    if not isinstance(seconds, Real) or seconds <= 0 or not seconds <= MOST_SECONDS:
        raise BadSetup(f"seconds is above 0 and at most {MOST_SECONDS}, not {quote(seconds)}.")
    return count, float(seconds)


def _is_path(name: str) -> bool:
    """Dozen's own names come first, so that a file called `smart` changes nothing."""
    kind, written = split_name(name)
    if kind in KINDS:
        return False
    has_folder = "/" in name or "\\" in name
    return has_folder or (written is None and "." in name) or os.path.isfile(name.strip())


def _read_budget(written: str | None, budget: dict[str, float]) -> tuple[int, float]:
    for key in budget.keys() - {"iterations", "seconds"}:
        raise BadSetup(f"A search has no {quote(key)}. {suggest(key, ['iterations', 'seconds'])}")
    if written is not None:
        found = _BUDGET.fullmatch(written)
        if found is None:
            raise BadSetup(f"A budget is written search:200 or search:0.5s, not {quote(written)}.")
        key = "iterations" if found["iterations"] else "seconds"
        named = int(found[key]) if found["iterations"] else float(found[key])
        check_budget(**budget)
        budget = budget | {key: min(named, budget.get(key) or named)}
    return check_budget(**budget)
