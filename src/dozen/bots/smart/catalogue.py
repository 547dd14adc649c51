"""Finding the policy for a game."""

from functools import lru_cache

from dozen.bots.policy import Policy
from dozen.bots.smart.eights import Shedding
from dozen.bots.smart.small_search import SmallSearch
from dozen.bots.smart.tricks import TrickPolicy
from dozen.engine.rules import Rules
from dozen.rulebook.families.eights import Eights
from dozen.rulebook.families.tricks import Tricks


@lru_cache(maxsize=256)
def policy_for(rules: Rules) -> Policy:
    """The game's own, or else its family's, or else a small search."""
    if rules.setup.game.policy is not None:
        own: Policy = rules.setup.game.policy(rules)
        chooses = type(own).choose is not Policy.choose or type(own).decide is not Policy.decide
        return own if chooses else SmallSearch(own)
    if isinstance(rules, Tricks):
        return TrickPolicy(rules)
    return Shedding(rules) if isinstance(rules, Eights) else SmallSearch(Policy(rules))


def how_smart_plays(rules: Rules) -> str:
    """A phrase for a report, to follow "smart plays by"."""
    policy = policy_for(rules)
    if policy.searches:
        return "a small search"
    if rules.setup.game.policy is None and isinstance(policy, TrickPolicy):
        return "rules of thumb for trick games"
    if rules.setup.game.policy is None or rules.setup.game.definition is not None:
        return "rules of thumb for the eights family"
    return "the game's own rules of thumb"
