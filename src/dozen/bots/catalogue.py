"""Making a bot from its name."""

from dozen.bots.base import Bot
from dozen.engine.chance import Rng, fold_seed
from dozen.engine.errors import BadSetup, quote, suggest

LEVELS = {"random": "Easy", "smart": "Medium", "search": "Hard"}


def make_bot(name: str, seed: int | None = None, **budget: float) -> Bot:
    """One of Dozen's own bots. It never imports anything, so it is safe for a stranger's text."""
    if name not in LEVELS:
        raise BadSetup(f"There is no bot {quote(name)}. {suggest(name, LEVELS)}")
    return Bot(Rng(fold_seed(seed)))


def seat_names(names: str, seats: int) -> list[str]:
    """A bot's name for each seat, from names separated by commas. The last fills the rest."""
    listed = [name.strip() for name in names.split(",")]
    if len(listed) > max(seats, 1):
        raise BadSetup(f"{len(listed)} bots are named, but there are only {seats} seats for bots.")
    return (listed + listed[-1:] * seats)[:seats]
