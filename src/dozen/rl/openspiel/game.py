"""OpenSpiel's game, with the player count and each option as a flat parameter."""

from collections.abc import Mapping
from typing import Any, ClassVar

import pyspiel

from dozen.engine.chance import Rng, fold_seed
from dozen.engine.errors import BadSetup, quote
from dozen.engine.game import Game
from dozen.engine.options import Option, Value
from dozen.lookup import find_game
from dozen.rl.encoding import Encoding, GameName
from dozen.rl.openspiel.nodes import first_node
from dozen.rl.openspiel.observers import Observer, PrivateObserver
from dozen.rl.openspiel.returns import bounds, checked_reward
from dozen.rl.openspiel.state import SpielState

_UNSET = -1  # nobody, for a seat; for a number that follows the player count, its default
_EXTRAS: dict[str, Value] = {
    "history": 0,
    "sampled_shuffles": False,
    "rng_seed": _UNSET,
    "reward": "win",
}
_LONGEST = 2**30 - 1  # OpenSpiel adds two lengths in a 32-bit integer


def register(game: GameName) -> str:
    """Make a game known to `pyspiel.load_game`, and return its name there."""
    found = find_game(game)
    kind = _game_type(found)
    # OpenSpiel calls this with the parameters alone, so each game is a class of its own.
    pyspiel.register_game(kind, type("SpielGame", (SpielGame,), {"game": found}))
    return str(kind.short_name)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    game: ClassVar[Game]

    def __init__(self, params: Mapping[str, Value]) -> None:
        options = {
            option.name: params[option.name]
            for option in self.game.options
            if not (option.crowd and params[option.name] == _UNSET)
        }
        for option in self.game.options:
            if option.kind == "seat" and options[option.name] == _UNSET:
                options[option.name] = None
        self.encoding = encoding = Encoding(self.game, params["players"], options)  # type: ignore[arg-type]
        extras = {name: params[name] for name in _EXTRAS if name not in encoding.setup.options}
        history, is_sampled, seed, reward = (_EXTRAS | extras).values()
        self.reward = checked_reward(reward)
        self._with_history = encoding
        if history:
            self._with_history = Encoding(self.game, encoding.setup.players, options, int(history))
        self.sampler = Rng(fold_seed(None if seed == _UNSET else seed)) if is_sampled else None
        players, rules = encoding.setup.players, encoding.rules
        offers = rules.has_off_turn_moves or rules.call >= 0
        least, most = bounds(self.reward, rules)
        is_zero_sum = self.reward != "score"
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoding.moves),
            max_chance_outcomes=len(rules.deck.names),
            num_players=players,
            min_utility=least,
            max_utility=most,
            utility_sum=0.0 if is_zero_sum else None,
            max_game_length=min(rules.max_moves * (players if offers else 1), _LONGEST),
        )
        values = {name: _UNSET if value is None else value for name, value in encoding.setup.values}
        given = {name: value for name, value in extras.items() if value != _EXTRAS[name]}
        kind = _game_type(self.game, bool(history), bool(is_sampled), is_zero_sum)
        super().__init__(kind, info, {"players": players, **values, **given})
        self._first = first_node(self._with_history)

    def new_initial_state(self) -> SpielState:
        return SpielState(self, self._first)

    def max_chance_nodes_in_history(self) -> int:
        """Any move may shuffle, and more than once, so there is no useful bound."""
        return _LONGEST

    def make_py_observer(
        self, iig_obs_type: Any = None, params: Mapping[str, Any] | None = None
    ) -> Observer | PrivateObserver | None:
        """An observer of what one seat sees, or of its public or private part, or else None."""
        if isinstance(iig_obs_type, Mapping):  # asked for no kind, OpenSpiel passes these first
            iig_obs_type, params = None, iig_obs_type
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params:
            raise BadSetup(f"An observer takes no parameters, so not {quote(next(iter(params)))}.")
        if kind.public_info and kind.private_info != pyspiel.PrivateInfoType.ALL_PLAYERS:
            spectates = kind.private_info == pyspiel.PrivateInfoType.NONE
            encoding = self._with_history if kind.perfect_recall else self.encoding
            return Observer(encoding, kind.perfect_recall, spectates)
        one_seat = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        return PrivateObserver() if one_seat and not kind.perfect_recall else None

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (self.game, self.get_parameters())


def _game_type(
    game: Game, has_history: bool = False, is_sampled: bool = False, is_zero_sum: bool = True
) -> Any:
    kinds, chances = pyspiel.GameType, pyspiel.GameType.ChanceMode
    return kinds(
        short_name=f"dozen_{game.id.replace('-', '_')}",
        long_name=f"Dozen: {game.title}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=chances.SAMPLED_STOCHASTIC if is_sampled else chances.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if is_zero_sum else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=game.players[-1],
        min_num_players=game.players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=has_history,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={
            "players": game.default_players,
            **_EXTRAS,
            **{option.name: _default(option) for option in game.options},
        },
    )


def _default(option: Option) -> Value:
    return _UNSET if option.crowd or option.default is None else option.default


def _load(game: Game, params: dict[str, Value]) -> Any:
    return pyspiel.load_game(register(game), params)
