"""One game played at random, with what must hold at each step of it."""

import copy
import json
import pickle
import random
from collections import Counter
from collections.abc import Callable

import dozen
from dozen.bots.smart.catalogue import policy_for
from dozen.engine import bits
from dozen.engine.hidden.concealment import conceal, try_move
from dozen.engine.layout import EVERYONE
from dozen.engine.state import State
from dozen.engine.table import Table
from dozen.testing.deals import admits
from dozen.testing.refusals import illegal_moves, refusal
from dozen.testing.twins import Twins

_OFF_TURN_SHARE = 0.1
_INSPECTIONS = 4
_LONGEST_IDLE_ROUND = 10_000


def walk(state: State, rng: random.Random, moves: int) -> Twins:
    twins = Twins(rng.randrange(state.players), rng)
    # Early moments too, since some games are short.
    inspections = {rng.randrange(12), *(rng.randrange(moves) for _ in range(_INSPECTIONS - 1))}
    while True:
        _check_position(state)
        if state.is_over or state.moves_made in inspections:
            _check_copies(state, rng)
            twins.due += not state.is_over
            for seat in (twins.seat, state.to_move, None):
                _check_refusal(state, seat, rng)
                _check_sample(state, seat, rng)
            _check_preview(state, rng)
        twins.look(state)
        if state.to_move is None:
            twins.finish()
            return twins
        seat = (
            rng.randrange(state.players)
            if rng.random() < _OFF_TURN_SHARE
            else rng.choice(state.waiting_for)
        )
        seat = seat if state.legal_moves(seat) else state.to_move
        before, move = state.clone(), rng.choice(state.legal_moves(seat))
        state.play(move, seat)
        _check_consulted(before, state, seat, move)
        twins.moved(before, state, seat, move)


def check_idlers(state: State, habits: list[str], rng: random.Random) -> None:
    """Players who make one of these moves whenever they can must come to the end of a round."""
    if habits[0] not in state.rules.numbers:
        return
    first = state.table.round
    while not state.is_over and state.table.round == first:
        assert state.moves_made < _LONGEST_IDLE_ROUND, (
            f"Players who always {habits[0]} never finish."
        )
        legal = state.legal_moves()
        assert legal, "The seat to move has no move."
        state.play(next((habit for habit in habits if habit in legal), None) or rng.choice(legal))


def _check_cards(state: State) -> None:
    t = state.table
    cards = sorted(card for zone in t.zones() for card in zone.cards())
    assert cards == state.rules.deck.cards, "Cards were lost or made."
    for zone in t.zones():
        for seat in bits.listed(zone.knowers):
            hidden = Counter(zone.cards()[: zone.hidden_from(seat)])
            assert Counter(zone.memos[seat].cards()) <= hidden, "A seat knows something untrue."


def _check_position(state: State) -> None:
    _check_cards(state)
    for side in state.sides:
        assert len({state.scores[seat] for seat in side}) == 1, (
            "Partners' scores differ: use t.award."
        )
    assert all(map(state.legal_moves, state.waiting_for)), "The seat to move has no move."
    moves = state.legal_moves()
    assert len(moves) == len(set(moves)), "A move is listed twice."
    assert bool(moves) != state.is_over, "The seat to move has no move."
    assert bool(state.winners) == (state.is_over and not state.cut_off), "The winners are wrong."


def _check_copies(state: State, rng: random.Random) -> None:
    before = pickle.dumps(state)
    assert dozen.replay(state.record()) == state, "A replay differs."
    json.dumps(state.record().to_dict())
    copies = [state.clone(), copy.deepcopy(state), pickle.loads(before)]
    assert all(each == state for each in copies), "A copy differs."
    seed = rng.random()
    for each in copies:
        _play_on(each, random.Random(seed).choice, 15)
    assert copies[0] == copies[1] == copies[2], "Copies went different ways."
    assert pickle.loads(before) == state, "Playing on a copy changed the original."


def _play_on(state: State, pick: Callable[[list[str]], str], moves: int) -> None:
    for _ in range(moves):
        if not state.is_over:
            assert state.legal_moves(), "The seat to move has no move."
            state.play(pick(state.legal_moves()))


def _check_refusal(state: State, seat: int | None, rng: random.Random) -> None:
    if seat is not None:
        before = state.clone()
        for move in illegal_moves(state, seat, rng):
            assert refusal(state, move, seat), "A refusal gives no reason."
        assert state == before, "A refused move changed the game."


def _check_sample(state: State, seat: int | None, rng: random.Random) -> None:
    view = state.view(seat)
    shown = view.to_dict()
    assert json.loads(json.dumps(shown)) == shown, "A view is not plain JSON."
    legal = [] if seat is None else state.legal_moves(seat)
    assert shown["moves"] == legal, "The legal moves depend on something hidden."
    json.dumps(view.log())
    assert admits(view, view.barred(), state), (
        "Samples rule out the true deal. If the rules are right, set self.moves_tell = False."
    )
    samples = [view.sample(rng.getrandbits(64)) for _ in range(3)]
    sample = samples[0]
    _check_cards(sample)
    assert sample.view(seat).to_dict() == shown, "A sample changed the position."
    assert sample.view(seat).log() == [], "A sample has a history."
    for true, drawn in zip(state.table.zones(), sample.table.zones(), strict=True):
        if known := true.memo(view.viewer):
            assert Counter(known.cards()) <= Counter(drawn.cards()), "A sample forgot a card."
    if len(set(view.unseen)) >= 12 and state.table.stock.size >= 8:
        stocks = {tuple(each.table.stock.cards()) for each in (state, *samples)}
        assert len(stocks) == 1 + len(samples), "A sample did not redraw the stock."
    if not policy_for(state.rules).searches:  # `check_samples` plays out the others', and explains
        _check_position(sample)
        _play_on(sample, rng.choice, 8)


def _check_consulted(before: State, state: State, seat: int, move: str) -> None:
    """A move that is taken to show its maker nothing can be taken back, so it must show nothing."""
    guess = conceal(before.table, seat)[0]
    try_move(state.rules, guess, seat, state.rules.numbers[move])
    if not (guess.touched or bits.has(guess.learners, seat) or state.rules.blind):
        is_alike = _outcome(guess) == _outcome(state.table)
        assert is_alike or dozen.replay(state.record()) == state, "A replay differs."
        assert is_alike, (
            f"What {move!r} does depends on cards that its player can't see. "
            "Call t.consult() in it, or a player could take it back and keep what it told them."
        )


def _outcome(t: Table) -> list[object]:
    public = [t[at] for at, spec in enumerate(t.layout.registers) if spec.seen_by == EVERYONE]
    return [t.scores, t.winners, public, [zone.size for zone in t.zones()]]


def _check_preview(state: State, rng: random.Random) -> None:
    if state.to_move is None:
        return
    view, played = state.view(state.to_move), state.clone()
    choice = rng.choice(view.to_dict()["choices"])
    played.play_batch([choice["move"]])
    try:
        preview = view.after([choice["move"]])
    except dozen.IllegalMove:
        assert choice["ends_batch"], "A move that can be staged has no preview."
        return
    assert preview == played.view(state.to_move), f"The preview of {choice['move']!r} is wrong."
