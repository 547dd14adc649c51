"""Writing the lab's files, with a plain error if that fails."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from dozen.engine.errors import DozenError

FilePath = str | os.PathLike[str]


@contextmanager
def writing(path: FilePath) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DozenError(f"Can't write {os.fspath(path)!r}: {error.strerror}.") from None
