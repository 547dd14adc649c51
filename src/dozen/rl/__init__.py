"""Environments for reinforcement learning. OpenSpiel's games are in `dozen.rl.openspiel`."""

from dozen.engine.errors import MissingExtra

try:
    from dozen.rl.aec import aec_env
    from dozen.rl.batch import batch_env
    from dozen.rl.encoding import Encoding
    from dozen.rl.gym import gym_env
    from dozen.rl.policy_bot import PolicyBot
    from dozen.rl.recorded import record_steps
    from dozen.rl.vector import vector_env
except ModuleNotFoundError as error:
    raise MissingExtra.named("rl") from error

__all__ = ["Encoding", "PolicyBot", "aec_env", "batch_env", "gym_env", "record_steps", "vector_env"]
