"""Finding the policy for a game."""

from functools import lru_cache

from dozen.bots.policy import Policy
from dozen.engine.rules import Rules


@lru_cache(maxsize=256)
def policy_for(rules: Rules) -> Policy:
    return Policy(rules)
