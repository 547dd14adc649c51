"""Somebody's way through a lesson. It is rebuilt from a step's number, so nothing is stored."""

from collections import Counter
from collections.abc import Iterator

from dozen.engine.errors import BadSetup, IllegalMove, quote
from dozen.engine.state import View, start
from dozen.engine.words import say
from dozen.rulebook.lessons.deal import Arranged
from dozen.rulebook.lessons.script import Lesson, Step, within

_READ_FIRST = say("Nothing to play just yet. Tap Next when you have read this.")
_NOT_NOW = say("That is allowed, but the lesson has another move in mind.")


class Attempt:
    """The table as step `number`, counted from 0, begins."""

    def __init__(self, lesson: Lesson, number: int = 0) -> None:
        if not 0 <= number < len(lesson.steps):
            raise BadSetup(f"The steps are 0 to {len(lesson.steps) - 1}, not {quote(number)}.")
        self.lesson = lesson
        self.state = start(lesson.setup, Arranged(lesson.shuffles))
        self.number = 0
        self.made: list[str] = []  # in this step
        while self.number < number:
            with within(f"step {self.number + 1}"):
                for move in self.step.play:
                    self._play(move, lesson.seat)
                for _ in self.go_on():
                    pass

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.number]

    @property
    def view(self) -> View:
        return self.state.view(self.lesson.seat)

    @property
    def remaining(self) -> list[str]:
        """The moves that the learner has yet to make in this step."""
        if self.step.any_order:
            return list((Counter(self.step.play) - Counter(self.made)).elements())
        return self.step.play[len(self.made) :]

    def make(self, text: object) -> None:
        """Make the learner's move, or give the reason against it: the rules', else the lesson's."""
        step, view = self.step, self.view
        [move] = view.check([text])
        if move not in (self.remaining if step.any_order else self.remaining[:1]):
            raise IllegalMove(
                step.wrong.get(move) or step.why or (_NOT_NOW if step.play else _READ_FIRST)
            )
        self.state.play(move, self.lesson.seat)
        self.made.append(move)

    def go_on(self) -> Iterator[None]:
        """Make the moves that follow the learner's, and so reach the next step.

        It pauses before each seat's run of moves, so that a table can show them one by one.
        """
        step, last = self.step, None
        for seat, move in step.then:
            mover = self.state.to_move if seat is None else seat
            if mover == self.lesson.seat and not step.skip:
                raise BadSetup(f"{quote(move)} in `then` falls to the learner.")
            if mover != last and not step.skip:
                yield
            self._play(move, mover)
            last = mover
        self.number += 1
        self.made = []

    def _play(self, move: str, seat: int | None) -> None:
        with within(f"{quote(move)} by seat {seat}"):
            self.state.play(move, seat)
