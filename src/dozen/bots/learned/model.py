"""What training leaves, and its file: a NumPy .npz archive of numbers and one JSON text."""

import json
import os
import stat
import tokenize
import zipfile
import zlib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from dozen.bots.learned.features import Features, Floats, features_for
from dozen.bots.learned.network import layer_sizes
from dozen.engine.agents.recent_moves import LONGEST_HISTORY
from dozen.engine.errors import BadSetup, DozenError, quote
from dozen.engine.rules import Rules

FORMAT = "dozen-bot"
VERSION = 1
LARGEST_FILE = 64 << 20  # bytes, unpacked
_ABOUT = {"game": str, "title": str, "players": int, "history": int, "layout": str}


@dataclass(frozen=True, eq=False, repr=False)
class Model:
    about: dict[str, Any]
    """The game and the encoding that it is for, and how it was trained."""
    weights: dict[str, Floats]

    def features(self, rules: Rules) -> Features:
        """How it reads a table of these rules, or the reason why it can't."""
        about, setup = self.about, rules.setup
        trained = f"This bot was trained for {about['title']}"
        if about["game"] != setup.game.id:
            raise BadSetup(f"{trained}, not {setup.game.title}.")
        if about["players"] != setup.players:
            raise BadSetup(f"{trained} with {about['players']} players, not {setup.players}.")
        features = features_for(rules, about["history"])
        if about["layout"] != features.fingerprint or rules.blind:
            raise BadSetup(f"{trained} with other cards, moves or options. Train one for these.")
        if {name: array.shape for name, array in self.weights.items()} != self._shapes(features):
            raise BadSetup("This bot's file is damaged: its network has the wrong shape.")
        return features

    def save(self, path: str | os.PathLike[str]) -> None:
        """Replace the file whole, or leave it as it was."""
        about = json.dumps({"format": FORMAT, "version": VERSION} | self.about).encode()
        arrays: dict[str, Any] = {name: w.astype(np.float16) for name, w in self.weights.items()}
        draft = Path(path).with_name(f".dozen-{os.getpid()}.part")
        try:
            with draft.open("wb") as file:
                np.savez_compressed(file, about=np.frombuffer(about, np.uint8), **arrays)
            draft.replace(path)
        except OSError as error:
            draft.unlink(missing_ok=True)
            raise DozenError(f"Can't write {os.fspath(path)!r}: {error.strerror}.") from None

    def _shapes(self, features: Features) -> dict[str, tuple[int, ...]]:
        wide, narrow = (np.size(self.weights.get(f"{x}.bias", ())) for x in ("position1", "move2"))
        shapes: dict[str, tuple[int, ...]] = {}
        shapes["centre"] = shapes["scale"] = (features.position_size,)
        for name, (inputs, outputs) in layer_sizes(features, wide, narrow).items():
            shapes |= {f"{name}.weight": (outputs, inputs), f"{name}.bias": (outputs,)}
        return shapes


def load_model(path: str | os.PathLike[str]) -> Model:
    """Reads numbers and text only. A file is read once, until it changes."""
    try:
        found = os.stat(path)
        if not stat.S_ISREG(found.st_mode):
            raise BadSetup("it is a directory or a device")
        return _read(os.path.abspath(path), found.st_mtime_ns, found.st_size)
    except OSError as error:
        reason = error.strerror or "it is damaged"
    except BadSetup as error:
        reason = str(error)
    except (
        zipfile.BadZipFile,
        zlib.error,
        LookupError,
        MemoryError,
        RuntimeError,
        SyntaxError,
        tokenize.TokenError,
        ValueError,
        EOFError,
    ):
        reason = "it is not a file from `dozen train`, or it is damaged"
    raise BadSetup(f"Can't load the bot {quote(os.fspath(path))}: {reason}.")


@lru_cache(maxsize=32)
def _read(path: str, changed: int, size: int) -> Model:
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > LARGEST_FILE:
            raise BadSetup(f"it unpacks to more than {LARGEST_FILE >> 20} MB")
        arrays = {
            name.removesuffix(".npy"): np.lib.format.read_array(archive.open(name))
            for name in archive.namelist()
        }
    about = json.loads(arrays.pop("about").tobytes())
    if not isinstance(about, dict) or about.pop("format") != FORMAT:
        raise ValueError
    if about.pop("version") != VERSION:
        raise BadSetup("it is from a later Dozen. Upgrade")
    if any(type(about[key]) is not kind for key, kind in _ABOUT.items()):
        raise ValueError
    if not 0 <= about["history"] <= LONGEST_HISTORY:
        raise ValueError
    if any(array.dtype != np.float16 or not np.isfinite(array).all() for array in arrays.values()):
        raise ValueError
    return Model(about, {name: array.astype(np.float32) for name, array in arrays.items()})
