"""Writing what is pushed. It is translated as it is written, with no copy made."""

import orjson

from dozen.engine.words import Language


def to_json(data: object, language: Language | None) -> str:
    if language is None:
        return orjson.dumps(data).decode()
    # A message is a subclass of `str`, and is handed to `default`.
    return orjson.dumps(data, language.text, orjson.OPT_PASSTHROUGH_SUBCLASS).decode()
