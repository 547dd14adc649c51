"""A bot that the seed does not settle, and one that fails."""

import random

import pytest

import dozen
from dozen import lab

RUN = {"seed": 1, "jobs": 1, "rows": True}


class Sampler:
    def __init__(self):
        self.rng = random.Random(0)

    def choose(self, view):
        return self.rng.choice(view.legal_moves)


class Fails:
    """Whenever it holds the ace of spades."""

    def __init__(self, how):
        self.how = how

    def choose(self, view):
        return self.how() if "AS" in view.hand else view.legal_moves[0]


def exits():
    raise SystemExit(0)


def test_a_record_is_the_game_that_was_played_or_a_refusal(monkeypatch):
    monkeypatch.setattr("dozen.lab.stats.tally.GAMES_KEPT", 8)
    report = lab.simulate("one-left", 20, bots=[Sampler(), "smart"], **RUN)
    kept = {*range(8), *report.unusual.values()}
    assert max(kept) >= 8
    for row in report.frame().itertuples():
        if row.game in kept:
            state = dozen.replay(report.record(row.game))
            assert (state.moves_made, state.winners) == (row.moves, [int(row.win_1)])
        else:
            with pytest.raises(dozen.DozenError, match="was not kept"):
                report.record(row.game)


@pytest.mark.parametrize(
    ("how", "error"),
    [
        (lambda: 1 / 0, "ZeroDivisionError"),
        (exits, "SystemExit"),
        (lambda: "give AS", "IllegalMove"),
        (lambda: None, "UnreadableMove"),
    ],
)
def test_a_failing_bot_forfeits_that_game_and_the_tournament_goes_on(how, error):
    found = lab.tournament("one-left", [Fails(how), "smart"], 20, **RUN)
    lost, rows = found.forfeits["Fails"], found.frame().query("forfeit == 1")
    assert found.games == 20 > lost.games == len(rows) > 0
    assert all(row[f"win_{int(row.bot_0 != 'Fails')}"] == 0 for _, row in rows.iterrows())
    assert lost.error.startswith(error) and "Traceback" in lost.traceback
    assert f"Fails failed in {lost.games} of 20 games" in " ".join(found.verdict)
    (listed,) = found.to_dict()["forfeits"]
    state = dozen.replay(listed["record"])
    assert "AS" in state.view(state.to_move).hand and listed["first"] == rows.game.min()


def test_a_forfeit_is_no_shared_win_and_is_counted_alike_by_any_workers():
    asked = {"bots": [Fails(exits), "smart"], "options": {"rounds": 1}, "seed": 1}
    alone, shared = (lab.simulate("twelve", 12, jobs=n, full=n == 1, **asked) for n in (1, 2))
    assert alone.forfeits == shared.forfeits != {}
    if "shared-win" in alone.unusual:
        assert dozen.replay(alone.record("shared-win")).is_over
    assert dozen.replay(alone.record("shortest")).is_over
