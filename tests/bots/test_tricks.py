"""How `smart` plays the tricks family."""

import dozen

TWO_CARDS = 'family = "tricks"\ntitle = "Two"\n[players]\nmin = 4\nmax = 4\n{}\n[deal]\ncards = 2\n'


def choice(tmp_path, players, rules, hands, moves):
    """The move of whoever is next, once `moves` are made. Seat 0 leads."""
    (file := tmp_path / "game.toml").write_text(TWO_CARDS.format(players) + rules)
    game = dozen.game(str(file))
    dealt = [hand.split()[lap] for lap in (0, 1) for hand in hands]
    rest = sorted(set(dozen.new(game).record().shuffles[0]) - set(dealt))
    state = dozen.new(game, shuffles=[dealt + rest])
    for move in moves:
        state.play(move)
    return dozen.bot("smart", 0).choose(state.view(state.to_move))


def test_it_leads_high_when_it_has_bid_every_trick(tmp_path):
    hands, bids = ["KH 3H", "4C 5C", "6C 7C", "8C 9C"], ["bid 2", "bid 0", "bid 0", "bid 1"]
    assert choice(tmp_path, "", '[bids]\ntake = "exactly"\nmade = 10', hands, bids) == "KH"


def test_it_takes_a_card_that_is_worth_having_and_gives_none_away(tmp_path):
    rules = '[score]\nper_trick = 0\nwins = "lowest score"\n[values]\nhearts = 2\n'
    rules += '"jack of diamonds" = -10'
    hands = ["5D 2C", "6D 3C", "7D 4C", "JD QD"]
    assert choice(tmp_path, "", rules, hands, ["5D", "6D", "7D"]) == "JD"
    hands[3] = "JD 2D"
    assert choice(tmp_path, "", rules, ["KD 2C", *hands[1:]], ["KD", "6D", "7D"]) == "2D"


def test_it_covers_a_partner_who_has_bid_none(tmp_path):
    rules = '[bids]\ntake = "at least"\nper_trick_bid = 10\nnil = 100'
    hands, bids = ["KH 3H", "4C 5C", "6H 7C", "8C 9C"], ["bid 1", "bid 1", "bid 0", "bid 1"]
    assert choice(tmp_path, "partners = true", rules, hands, bids) == "KH"
