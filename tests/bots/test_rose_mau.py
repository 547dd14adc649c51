import random

import pytest

import dozen
from dozen.bots.driver import Driver
from dozen.catalogue.rose_mau.beliefs import likely_rule
from dozen.catalogue.rose_mau.language import INVERT, rule_text
from dozen.catalogue.rose_mau.policy import playable
from dozen.catalogue.rose_mau.rules import PLAYING, STRIKING
from dozen.engine.chance import Rng

RULES = {rule_text(rule): rule for rule in range(1, INVERT + 1)}


def dealt_under(rules, seed, **options):
    """A round just dealt, with these rules in force, and its dealer's two moves on record."""
    state = dozen.new("rose-mau", 4, {"rounds": 3, **options}, seed)
    state.table.round = 3  # so that three rules are possible
    state.play("strike none")
    impose(state, rules[:-1])
    state.play(f"rule {rule_text(rules[-1])}")
    return state


def impose(state, rules):
    for place in range(3):
        state.table[state.rules.laws.rule + place] = [*rules, 0, 0, 0][place]


def in_force(state):
    return [rule for place in range(3) if (rule := state.table[state.rules.laws.rule + place])]


def smart_bots(state):
    return Driver([dozen.bot("smart", seat) for seat in range(state.players)], 0)


@pytest.mark.parametrize("seed", range(40))
def test_under_sampled_rules_the_round_would_have_gone_the_same_way(seed):
    rng, chance = Rng(seed), random.Random(seed)
    rules = list({likely_rule(rng) for _ in range(1 + seed % 3)})
    state = dealt_under(rules, seed, jokers=seed % 2 == 0)
    dealt, moves = state.clone(), []
    driver = smart_bots(state)
    while len(moves) < 20 + seed and not state.is_over:
        seat = chance.randrange(4)
        wildly = chance.random() < 0.2
        seat, move = (
            (seat, chance.choice(state.legal_moves(seat))) if wildly else driver.next_move(state)
        )
        following = state.clone()
        following.play(move, seat)
        if following.is_over:
            break
        state = following
        moves.append((seat, move))
    for sample_seed in range(4):
        guess, twin = in_force(state.view(0).sample(sample_seed)), dealt.clone()
        assert guess
        impose(twin, guess)
        for seat, move in moves:
            twin.play(move, seat)
        assert twin.to_move == state.to_move
        assert [z.cards() for z in twin.table.zones()] == [z.cards() for z in state.table.zones()]


def test_unnoticed_rules_are_redrawn():
    view = dealt_under([RULES["K split"]], 1).view(0)
    assert len({tuple(in_force(view.sample(seed))) for seed in range(20)}) > 15


@pytest.mark.parametrize("rule", ["invert", "red only black", "even only odd"])
def test_refusals_fall_by_half_in_a_round(rule):
    first, last = [], []
    for seed in range(12):
        state = dealt_under([RULES[rule]], seed)
        driver, refused = smart_bots(state), []
        while found := driver.next_move(state):
            seat, move = found
            since = state.view(seat).log_length
            state.play(move, seat)
            if seat != 3 and move != "draw":
                names = [entry.get("name") for entry in state.view(seat).log(since)]
                refused.append("bad card" in names)
        first += refused[: len(refused) // 4]
        last += refused[-(len(refused) // 4) :]
    assert sum(last) < sum(first) / 2


def test_the_last_rounds_rules_are_expected_to_stay():
    state = dozen.new("rose-mau", 4, {"rounds": 2}, seed=2)
    state.play_batch(["strike none", "rule invert"])
    driver = smart_bots(state)
    while state.table.round == 1 or not state.view(0).hand:
        driver.step(state)
    view = state.view(state.to_move)
    assert sum(INVERT in in_force(view.sample(seed)) for seed in range(40)) > 20


def test_only_a_card_known_to_be_good_is_played_out_of_turn():
    slipped = set()
    for seed in range(6):
        state = dealt_under([RULES["red anytime"]], seed)
        driver = smart_bots(state)
        while found := driver.next_move(state):
            if found[0] != state.to_move:
                assert found[1][-1] in "DH"
                slipped.add(found[0])
            state.play(found[1], found[0])
    assert 3 in slipped


def test_a_dealer_writes_varied_rules_that_leave_the_game_playable():
    written, blocked = [], 0
    for seed in range(4):
        state = dozen.new("rose-mau", 3, {"rounds": 6}, seed)
        Driver([dozen.bot("smart", seed)] * 3, 0).run(state)
        written += [move for _, move in state.record().moves if move.startswith("rule ")]
        blocked += sum(result.blocked for result in state.table.log.rounds)
    assert len(set(written)) >= 20
    assert len({move.split()[-1] for move in written}) >= 8
    assert blocked <= 1


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (["invert"], True),
        (["5 only even", "A reverse"], True),
        (["red only even"], True),
        (["H only H"], False),
        (["red only K"], False),
        (["red wild", "black wild", "invert"], False),
    ],
)
def test_playable(rules, expected):
    assert playable([RULES[rule] for rule in rules]) == expected


def check_the_last_dealers_samples(seed, blind):
    """Returns the phases that were checked, which are none if one player deals every round."""
    state = dozen.new("rose-mau", 3, {"rounds": 5, "blind": blind}, seed)
    driver, dealers, rules, checked = smart_bots(state), {}, {}, set()
    while not state.is_over:
        number, phase = state.table.round, state.table[state.rules.phase]
        dealers[number], rules[number] = state.table.dealer, in_force(state)
        seat = dealers.get(number - 1)
        if seat not in (None, dealers[number]) and (phase != PLAYING or state.moves_made % 5 == 0):
            sampled, old = in_force(state.view(seat).sample(seed)), rules[number - 1]
            assert len(set(sampled) - set(old)) <= (phase == PLAYING)
            assert phase != STRIKING or sampled == old
            checked.add(phase)
        driver.step(state)
    return checked


@pytest.mark.parametrize("blind", [False, True])
def test_the_last_dealers_samples_agree_with_the_rules_that_they_remember(blind):
    checked = [check_the_last_dealers_samples(seed, blind) for seed in range(6)]
    assert {PLAYING, STRIKING} <= set().union(*checked)
