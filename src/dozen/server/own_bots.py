"""A host's own bots. Each thinks in a process of its own, which is sent nothing but views."""

import asyncio
import faulthandler
import logging
import re
import time
import traceback
from collections.abc import Sequence
from concurrent.futures.process import BrokenProcessPool
from functools import lru_cache

from dozen.bots.batches import batch_from
from dozen.bots.catalogue import load_bot
from dozen.bots.driver import Player
from dozen.engine.errors import BadSetup, IllegalMove, quote
from dozen.engine.game import Setup
from dozen.engine.state import View
from dozen.host import limits
from dozen.host.own_bots import is_dozens
from dozen.server.workers import Workers

THINKING_SECONDS = 5.0  # for a batch
_QUEUE_SECONDS = 10.0  # more, for starting its process or for other tables
_LOADING_SECONDS = 120.0
_REST_SECONDS = 60.0  # after it hangs or dies, so that it doesn't hold up every turn
_NAME = re.compile(rf"\w[\w .'-]{{0,{limits.NAME_LENGTH - 1}}}")
_SEATS_REMEMBERED = 200
_STDERR = 2

logger = logging.getLogger("dozen")


class BotProcess:
    def __init__(self, label: str, source: str) -> None:
        self.label, self._source = label, source
        self._bot = load_bot(source)  # so that a mistake stops the server from starting
        self._workers = Workers(1)
        self._rests_until = 0.0
        self._fits = lru_cache(maxsize=1024)(self._ask_if_it_plays)

    def plays(self, setup: Setup) -> bool:
        return self._fits(setup)

    async def batch(self, view: View, table_id: str) -> list[str] | None:
        is_on_turn = view.table.turn == view.viewer
        if time.monotonic() < self._rests_until or not (is_on_turn or hasattr(self._bot, "react")):
            return None
        thought = self._workers.run_once(_think, self._source, table_id, view, THINKING_SECONDS)
        try:
            moves, fault = await asyncio.wait_for(thought, THINKING_SECONDS + _QUEUE_SECONDS)
        except BrokenProcessPool:
            self._rests_until = time.monotonic() + _REST_SECONDS
            moves, fault = None, f"hung or died, and rests for {_REST_SECONDS:g} seconds"
        except TimeoutError:
            moves, fault = None, "was too busy"
        if fault:
            logger.error("The bot %s %s. Level 4 plays for it.", self.label, fault)
        return moves

    def close(self) -> None:
        self._workers.close()

    def _ask_if_it_plays(self, setup: Setup) -> bool:
        try:
            return bool(getattr(self._bot, "plays", lambda _: True)(setup))
        except Exception as error:
            logger.error("The bot %s %s.", self.label, _failure(error))
            return False


def start_bots(flags: Sequence[str]) -> dict[str, BotProcess]:
    """From the values of `--bot`. This runs the code that they name."""
    bots: dict[str, BotProcess] = {}
    for flag in flags:
        label, _, source = (part.strip() for part in flag.partition("="))
        if not source:
            raise BadSetup(f"--bot takes NAME=module:Class or NAME=FILE, not {quote(flag)}.")
        if not _NAME.fullmatch(label):
            raise BadSetup(
                f"A bot's name is 1 to {limits.NAME_LENGTH} letters, digits and spaces, "
                f"not {quote(label)}."
            )
        if label.casefold() in ("human", "guest", *bots) or is_dozens(label):
            raise BadSetup(f"The name {quote(label)} is taken. Give your bot another.")
        bots[label.casefold()] = BotProcess(label, source)
    return bots


def _think(source: str, table_id: str, view: View, seconds: float) -> tuple[list[str] | None, str]:
    """In the bot's process: its batch, or what went wrong."""
    try:
        # This watchdog needs no GIL. It prints where the bot was, and ends the process.
        faulthandler.dump_traceback_later(_LOADING_SECONDS, exit=True, file=_STDERR)
        bot = _seated(source, table_id, view.viewer)
        faulthandler.dump_traceback_later(seconds, exit=True, file=_STDERR)
        return _legal_batch(bot, view), ""
    except BaseException as error:
        return None, _failure(error)
    finally:
        faulthandler.cancel_dump_traceback_later()


@lru_cache(maxsize=_SEATS_REMEMBERED)
def _seated(source: str, table_id: str, seat: int) -> Player:
    """An object for each seat, or one that keeps notes would know several hands."""
    return load_bot(source)


def _legal_batch(bot: Player, view: View) -> list[str] | None:
    def checked(view: View, move: object) -> str:
        text = view.read(move)
        role = view.rules.moves[view.rules.numbers[text]].role
        if text not in view.legal_moves or role in ("talk", "penalize"):
            raise IllegalMove("That move is not a bot's to make.")
        return text

    if view.table.turn == view.viewer:
        first = bot.choose(view)
    elif not view.legal_moves or (first := bot.react(view)) is None:  # type: ignore[attr-defined]
        return None
    return batch_from(view, checked(view, first), lambda then: checked(then, bot.choose(then)))


def _failure(error: BaseException) -> str:
    """Without the error's message, which could name a hidden card."""
    if isinstance(error, IllegalMove):
        return "made an illegal move"
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"failed with {type(error).__name__} at {frame.filename}, line {frame.lineno}"
