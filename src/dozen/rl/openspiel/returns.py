"""What a finished game pays each seat, by the `reward` parameter."""

from dozen.engine.errors import BadSetup, quote, suggest
from dozen.engine.layout import NONE
from dozen.engine.rules import Rules
from dozen.engine.table import Table
from dozen.rl.episodes import win_rewards

REWARDS = ("win", "score", "lead")
_ANY_SCORE = 1e9  # a game does not say how far its scores can go


def checked_reward(reward: object) -> str:
    if reward not in REWARDS:
        raise BadSetup(f"There is no reward {quote(reward)}. {suggest(reward, REWARDS)}")
    return str(reward)


def bounds(reward: str, rules: Rules) -> tuple[float, float]:
    even = 1 / len(rules.sides)
    return (-even, 1 - even) if reward == "win" else (-_ANY_SCORE, _ANY_SCORE)


def returns(reward: str, rules: Rules, t: Table) -> list[float]:
    if reward == "win":
        return win_rewards(t)
    if t.turn != NONE:
        return [0.0] * t.players
    gains = [float(rules.score_sign * (score - rules.first_score)) for score in t.scores]
    if reward == "score":
        return gains
    mean = sum(gains) / len(gains)
    return [gain - mean for gain in gains]
