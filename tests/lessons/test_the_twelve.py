"""Each built-in lesson is played, and held against all that its game declares."""

import re
from dataclasses import replace

import pytest

import dozen
from dozen.catalogue import BUILT_IN
from dozen.engine.rules import rules_for
from dozen.rulebook.lessons.attempt import Attempt
from dozen.rulebook.lessons.shelf import lesson_of

# What a small phone has room for.
LONGEST_WORDS = 150
LONGEST_SIGHT = 90

# Upkeep that asks nothing of a player.
UPKEEP = {"note reshuffle", "note nothing to draw"}
# What a game declares and its lesson does not play, and why not.
UNPLAYED = {
    "random-rummy": {
        "move end": "The table makes it unasked, and the lesson says how to avoid it."
    },
    "jailbreak": {"card Worth 3: no inspector moves him": "He stays put, as the lesson shows."},
    "stalin": {
        "note reverse": "Only with ace_reverses.",
        "note communism": "Only with communism.",
        "note emily": "Only with an Emily.",
        "note penalty": "Only for a missed 'Communism works!'.",
        "move penalize": "Only among people. The lesson tells of it.",
    },
    "rose-mau": {
        "note penalty": "The family declares it, and this game has no use for it.",
        "note reverse": "One of 683 rules that a dealer may write. The lesson tells of it.",
        "note again": "Another of those rules.",
        "note skip": "Another of those rules.",
        "move talk": "Only among people. The lesson tells of it.",
        "move penalize": "Only among people.",
    },
}
# Notes that need no first sight of their own.
PLAIN_NOTES = {"reshuffle", "nothing to draw", "penalty", "hunt", "hunt stopped", "emily"}

each_game = pytest.mark.parametrize("game", BUILT_IN, ids=lambda game: game.id)


def kind_of(move):
    verb = re.match(r"[a-z]\w+", move.text)
    return f"move {verb[0] if verb else f'of kind {move.kind}'}"


def card_notes(state, seat):
    rules = state.rules
    table = state.view(seat).table
    return {name: rules.card_note(table, seat, card) for name, card in rules.deck.numbers.items()}


def survey(lesson):
    """What the game declares, and what of that the learner does or sees done."""
    state = Attempt(lesson).state
    rules = state.rules
    declared = {f"note {note.name}" for note in rules.notes} | set(map(kind_of, rules.moves))
    hands = {zone.name for zone in rules.hands}
    met = set()
    for step in lesson.steps:
        for seat, move in [*[(lesson.seat, move) for move in step.play], *step.then]:
            seat = state.to_move if seat is None else seat
            notes, tally = card_notes(state, seat), dict(state.table.log.tally)
            seen = state.view(lesson.seat).log_length
            state.play(move, seat)
            declared |= {f"card {note}" for note in notes.values() if note}
            if step.skip:
                continue
            met.add(kind_of(rules.moves[rules.numbers[move]]))
            for note, count in state.table.log.tally.items():
                if count > tally.get(note, 0):
                    met.add(f"note {rules.notes[note].name}")
            for entry in state.view(lesson.seat).log(seen):
                if entry["kind"] == "cards" and entry["to"] not in hands:
                    met |= {f"card {notes[name]}" for name in entry["cards"]}
    return declared, met


@each_game
def test_a_lesson_meets_every_special_card_note_and_kind_of_move(game):
    declared, met = survey(lesson_of(game))
    assert declared - met - UPKEEP == set(UNPLAYED.get(game.id, {}))


def test_the_survey_notices_what_a_lesson_leaves_out():
    lesson = lesson_of(dozen.game("zodiac"))
    declared, met = survey(replace(lesson, steps=lesson.steps[:5]))
    zodiac_card = card_notes(Attempt(lesson).state, 0)["QS"]
    assert declared - met >= {"note zodiac card", "move suit", f"card {zodiac_card}"}


@each_game
def test_a_lesson_is_short_and_ends_in_a_win_for_the_learner_alone(game):
    lesson = lesson_of(game)
    assert 10 <= len(lesson.steps) <= 15
    assert sum(bool(step.play) for step in lesson.steps) > len(lesson.steps) / 2
    assert Attempt(lesson, len(lesson.steps) - 1).state.winners == [lesson.seat]
    for step in lesson.steps:
        assert max(map(len, [step.say, step.why, *step.wrong.values()])) <= LONGEST_WORDS


@each_game
def test_every_other_legal_move_is_refused_with_a_reason_of_its_step(game):
    attempt = Attempt(lesson_of(game))
    for step in attempt.lesson.steps[:-1]:
        for move in step.play:
            wanted = attempt.remaining if step.any_order else [move]
            for other in sorted(set(attempt.view.legal_moves) - set(wanted))[:12]:
                with pytest.raises(dozen.IllegalMove) as refused:
                    attempt.make(other)
                assert str(refused.value) == step.wrong.get(other, step.why)
            attempt.make(move)
        list(attempt.go_on())


@each_game
def test_moves_in_any_order_leave_the_same_hand(game):
    lesson = lesson_of(game)
    for number, step in enumerate(lesson.steps):
        if step.any_order:
            attempt = Attempt(lesson, number)
            for move in reversed(step.play):
                attempt.make(move)
            list(attempt.go_on())
            assert attempt.view.hand == Attempt(lesson, number + 1).view.hand


@each_game
def test_a_card_that_a_step_tells_you_to_play_is_one_that_you_hold(game):
    lesson = lesson_of(game)
    deck = rules_for(lesson.setup).deck
    attempt = Attempt(lesson)
    for step in lesson.steps[:-1]:
        held = {deck.labels[deck.numbers[name]] for name in attempt.view.hand}
        named = re.findall(r"(?:[Pp]lay|[Tt]ap|[Tt]ry|your) (?:the )?(\w+[♣♦♥♠])", step.say)
        assert set(named) <= held, step.say
        for move in step.play:
            attempt.make(move)
        list(attempt.go_on())


def test_the_call_is_not_offered_beside_the_winning_card():
    lesson = lesson_of(dozen.game("one-left"))
    views = [Attempt(lesson, number).view for number in (8, 9, 10)]
    assert [(len(v.hand), v.to_dict()["may_owe_call"]) for v in views] == [
        (5, False),
        (3, True),
        (1, False),
    ]


@each_game
def test_every_note_and_special_card_has_a_first_sight(game):
    lesson = lesson_of(game)
    assert [sight.say for sight in lesson.sights if len(sight.say) > LONGEST_SIGHT] == []
    told = {note.name for note in rules_for(lesson.setup).notes if note.said}
    assert told - PLAIN_NOTES <= {note for sight in lesson.sights for note in sight.notes}
    special = {name for name, note in card_notes(Attempt(lesson).state, 0).items() if note}
    options = lesson.setup.options
    particular = [sight for sight in lesson.sights if len(sight.show) <= 4]
    pictured = {options.get(card, card) for sight in particular for card in sight.show}
    # These cards do nothing but count, and the sight of a capture or a hunt says how much.
    counted = {"twelve": r"[AJQK].", "jailbreak": r"2.", "bitch": r"3."}.get(game.id, "")
    assert [name for name in special - pictured if not re.fullmatch(counted, name)] == []
