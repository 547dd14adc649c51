"""Finding the policy for a game."""

from functools import lru_cache

from dozen.bots.policy import Policy, defines
from dozen.bots.smart.eights import Shedding
from dozen.bots.smart.small_search import SmallSearch
from dozen.bots.smart.tricks import TrickPolicy
from dozen.engine.rules import Rules
from dozen.rulebook.families.eights import Eights
from dozen.rulebook.families.tricks import Tricks
from dozen.rulebook.python_files import is_from_file


@lru_cache(maxsize=256)
def policy_for(rules: Rules) -> Policy:
    """The game's own, or else its family's, or else what it can teach itself."""
    if rules.setup.game.policy is not None:
        own: Policy = rules.setup.game.policy(rules)
        own.needs_driver |= defines(own, "decide", "react", "interject")
        return own if defines(own, "choose", "decide") else SmallSearch(own)
    if isinstance(rules, Tricks):
        return TrickPolicy(rules)
    return Shedding(rules) if isinstance(rules, Eights) else SmallSearch(Policy(rules))


def is_known_not_to_peek(policy: Policy) -> bool:
    """Dozen's own are tested for that. Any other policy is only ever given a concealed table."""
    module = type(policy).__module__
    return module.startswith("dozen.") and not is_from_file(module) and not policy.searches


def how_smart_plays(rules: Rules) -> str:
    """A phrase for a report, to follow "smart plays by"."""
    policy = policy_for(rules)
    if policy.searches:
        return "practice against itself, and a small search"
    if rules.setup.game.policy is None and isinstance(policy, TrickPolicy):
        return "rules of thumb for trick games"
    if rules.setup.game.policy is None or rules.setup.game.definition is not None:
        return "rules of thumb for the eights family"
    return "the game's own rules of thumb"
