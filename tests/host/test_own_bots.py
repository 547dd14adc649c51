"""A host's own bots at a table, and where smart's search thinks."""

from gamefile.guide import TRUMPS

import dozen
from dozen.bots.batches import batch_from
from dozen.host.lobby import Lobby


class Own:
    """Plays as smart does, but never calls."""

    label = "Mine"

    def __init__(self, game):
        self.game, self.views = game, []

    def plays(self, setup):
        return setup.game.id == self.game

    async def batch(self, view, table_id):
        self.views.append(view)
        bot = dozen.bot("smart", 1)
        first = bot.choose(view) if view.to_move == view.seat else bot.react(view)
        return first and [move for move in batch_from(view, first, bot.choose) if move != "call"]


def offer(house, **bots):
    house.lobby = Lobby(house.lobby.around._replace(own_bots=bots))


def watch_to_the_end(house, game, **options):
    bots = ["mine"] * (dozen.game(game).default_players - 1)
    (ada,) = house.table(game, ["human", *bots], options=options)
    ada.do("stand-in", seat=0)
    for _ in range(1000):
        if ada.view()["is_over"]:
            return ada
        house.wait(2)
    raise AssertionError("The table froze.")


def test_its_calls_are_made_for_it(house):
    offer(house, mine=(own := Own("one-left")))
    moves = []
    for _ in range(15):  # in some games it never gets down to one card
        ada = watch_to_the_end(house, "one-left", max_moves=600)
        moves += house.lobby.open[ada.id].table.journal.state.record().moves
    assert (1, "call") in moves and (0, "catch") not in moves
    assert {view.seat for view in own.views} == {1}
    assert [seat["bot"] for seat in ada.see()["seats"]] == [None, "mine"]


def test_it_is_offered_moves_off_turn(house):
    offer(house, mine=(own := Own("stalin")))
    for _ in range(5):  # a scramble may be over at once
        watch_to_the_end(house, "stalin", max_moves=30)
    assert {view.to_move == view.seat for view in own.views} == {True, False}


def test_a_stored_table_plays_on_without_it_and_says_so(house):
    offer(house, mine=(own := Own("twelve")))
    (ada,) = house.table("twelve", ["human", "mine"])
    for offered, playing in (
        ({}, "smart"),
        ({"mine": Own("damn")}, "smart"),
        ({"mine": own}, "mine"),
    ):
        house.restart()
        offer(house, **offered)
        version = ada.see()["version"]
        while ada.see()["version"] == version:  # until the bot moves: after a capture she goes on
            version = ada.play(ada.view()["moves"][0])["version"]
            house.wait(10)
        assert (ada.see()["seats"][1]["bot"], ada.view()["to_move"]) == (playing, 0)
        assert bool(own.views) == (playing == "mine")


def test_smart_thinks_elsewhere_only_where_it_searches(house):
    asked = []

    async def elsewhere(job, state, *rest):
        asked.append(state.game.id)
        return job(state, *rest)

    around = house.lobby.around._replace(search=elsewhere)
    house.lobby = Lobby(around, [TRUMPS, dozen.game("twelve")])
    for game in house.lobby.games:
        assert house.table(game, ["smart", "human"])[0].view()["to_move"] == 1
    assert set(asked) == {"trumps"}
