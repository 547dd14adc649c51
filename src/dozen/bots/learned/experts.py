"""The trained bot that a game may bring beside its rules, which level 5 plays if it fits."""

from dataclasses import replace
from functools import lru_cache
from importlib import resources
from typing import TYPE_CHECKING

from dozen.engine.chance import Rng
from dozen.engine.errors import BadSetup
from dozen.engine.rules import Rules
from dozen.rulebook.python_files import beside

if TYPE_CHECKING:
    from dozen.bots.bot import Bot
    from dozen.bots.learned.model import Model

SUFFIX = ".expert.bot"


def has_expert(rules: Rules) -> bool:
    return _model_for(rules) is not None


def expert_for(rules: Rules, rng: Rng) -> "Bot | None":
    model = _model_for(rules)
    if model is None:
        return None
    from dozen.bots.learned.bot import LearnedBot

    return LearnedBot(model, rng)


@lru_cache(maxsize=64)
def _model_for(rules: Rules) -> "Model | None":
    setup = rules.setup
    file = beside(setup.game, SUFFIX)
    if not file.is_file():  # as on the static site, which has no NumPy
        return None
    from dozen.bots.learned.model import load_model

    with resources.as_file(file) as path:
        model = load_model(path)
    model = replace(model, about=model.about | {"game": setup.game.id})  # the folder may be a copy
    try:
        model.features(rules)
    except BadSetup:
        return None
    # A plan for one length of game can be a poor one for another.
    trained_for = model.about["options"] | {"max_moves": setup.number("max_moves")}
    return model if setup.game.setup(setup.players, trained_for).options == setup.options else None
