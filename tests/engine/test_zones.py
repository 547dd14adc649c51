"""Zones and choices, which keep their numbers in arrays and bits, against plain lists."""

import random

import pytest

import dozen
from dozen.engine import Choices, standard_deck
from dozen.engine.chance import Rng, Seeded
from dozen.engine.layout import Layout
from dozen.engine.table import empty_table


@pytest.mark.parametrize("seed", range(10))
def test_cards_go_where_lists_would_have_them(seed):
    rng, layout = random.Random(seed), Layout(2, standard_deck(3))
    t = empty_table(layout, Seeded(Rng(seed)))
    t.new_round()
    model, shuffles = [zone.cards() for zone in t.zones()], Rng(seed)
    for _ in range(300):
        a, b = rng.sample(range(4), 2)  # the stock, the pile and two hands
        source, target, kind = t.zones()[a], t.zones()[b], rng.randrange(6)
        count = rng.randint(0, len(model[a]))
        if kind == 0 and count:
            card = rng.choice(model[a])
            t.move(card, source, target)
            model[b].append(model[a].pop(len(model[a]) - 1 - model[a][::-1].index(card)))
        elif kind == 1:
            keep = rng.choice([0, count])
            t.move_all(source, target, keep)
            moved = len(model[a]) - keep
            model[a], model[b] = model[a][moved:], model[b] + model[a][:moved]
        elif kind == 2:
            t.tuck(t.stock, t.pile, count := rng.randint(0, len(model[0])))
            left = len(model[0]) - count
            model[0], model[1] = model[0][:left], model[0][left:] + model[1]
        elif kind == 3:
            t.shuffle(t.stock)
            shuffles.shuffle(model[0], len(model[0]))
        elif kind == 4:
            t.deal(each := rng.randint(0, len(model[0]) // 2))
            for dealt in range(2 * each):
                model[2 + dealt % 2].append(model[0].pop())
        else:
            earlier, t = t, t.copy(t.shuffler)
            earlier.new_round()  # which the copy must not notice
        model[2:] = map(sorted, model[2:])
        assert [zone.cards() for zone in t.zones()] == model
        assert [zone.size for zone in t.zones()] == list(map(len, model))


def test_an_empty_stack_has_no_card_to_draw():
    t = empty_table(Layout(2, standard_deck()), Seeded(Rng(0)))
    t.new_round()
    t.draw(t.stock, t.pile)
    t.draw(t.pile, t.hands[0])
    with pytest.raises(IndexError):
        t.draw(t.pile, t.hands[0])


def test_a_stock_that_was_dealt_out_does_not_give_its_cards_again():
    t = dozen.new("twelve", seed=1).table
    t.new_round()
    t.shuffle(t.stock)
    t.deal_all()
    with pytest.raises(IndexError, match="'stock' has no card"):
        t.draw(t.stock, t.pile)
    with pytest.raises(IndexError, match="'stock' does not hold"):
        t.stock.remove(t.hands[0].cards()[0])
    assert t.stock.size == t.pile.size == 0


def test_choices_hold_what_was_added_in_any_number_of_families():
    rng, choices = random.Random(1), Choices()
    for _ in range(30):
        choices.clear()
        model = []
        for first in sorted(rng.sample(range(0, 2000, 62), rng.randrange(20))):
            members = rng.getrandbits(62) & rng.getrandbits(62)
            choices.add_each(first, members)
            model += [first + at for at in range(62) if members >> at & 1]
        assert [choices.nth(at) for at in range(choices.count())] == choices.listed() == model
        assert [move for move in range(2100) if choices.has(move)] == model
