"""The form's playtest: bots play a draft, and an earlier version of it on the same deals."""

from typing import Annotated

from dozen.api.callers import Caller
from dozen.api.operation import Json, command
from dozen.engine.game import Game
from dozen.gamefile.changes import EVENTS, rule_changes
from dozen.lookup import game_from_definition

GAMES = 300
SECONDS = 4  # for each version
MOVES = 10_000  # in one game, which the clock can't interrupt
SEED = 12  # so that every playtest has the same deals


@command("invent/playtest", repeatable=True)
async def playtest(
    caller: Caller,
    definition: Json,
    players: int | None = None,
    before: Annotated[Json | None, "An earlier version, to say what `changes` from it."] = None,
) -> Json:
    brief = caller.lobby.around.brief
    game = await brief(game_from_definition, definition)
    earlier = None if before is None else await brief(game_from_definition, before)
    return await caller.analyse(findings, game, game.setup(players).players, earlier)


def findings(game: Game, players: int, earlier: Game | None = None) -> Json:
    from dozen.lab.job import Variant
    from dozen.lab.report import verdict
    from dozen.lab.report.results import Comparison
    from dozen.lab.study import study

    variants = [
        Variant.seated(label, each.setup(players, {"max_moves": MOVES}), "smart")
        for label, each in (("the old rules", earlier), ("the new rules", game))
        if each is not None
    ]
    seconds = SECONDS * len(variants)
    reports = study(variants, GAMES, {"seed": SEED, "full": True, "jobs": 1, "seconds": seconds})
    report, reader = reports[-1], verdict.Reader(first_seat=1, has_table=False, events=EVENTS)
    sentences = verdict.of_report(report, reader)
    found = {"games": report.games, "verdict": sentences, "seats": report.to_dict()["seats"]}
    if earlier is not None:
        comparison = Comparison(reports)
        found["rules"] = rule_changes(earlier.definition or {}, game.definition or {})
        found["changes"] = (
            ["These games are too long to compare here. Try a lower target, or fewer rounds."]
            if comparison.has_too_few_deals
            else verdict.differences(comparison, reader)
        )
    return found
