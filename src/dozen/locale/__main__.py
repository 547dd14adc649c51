"""`python -m dozen.locale`: update the catalogues, start a language, or check them all."""

import argparse
import sys
from pathlib import Path

from dozen.engine.errors import DozenError
from dozen.locale.catalogues import templates, update
from dozen.locale.checks import faults
from dozen.locale.shelf import FOLDER, codes

_MOST_SHOWN = 40


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python -m dozen.locale", description=__doc__)
    parser.add_argument("codes", nargs="*", help="only these languages, which may be new")
    parser.add_argument("--check", action="store_true", help="change nothing")
    parser.add_argument("--game", type=Path, metavar="FOLDER", help="your own game's words")
    asked = parser.parse_args(arguments)
    shelf = asked.game / "locale" if asked.game else FOLDER
    found: list[str] = []
    try:
        if not (english := templates(shelf.parent)):
            raise DozenError(f"There are no words to translate in {shelf.parent}.")
        for code in asked.codes or codes(shelf):
            if not asked.check:
                update(shelf / code, english)
            found += faults(shelf / code, english)
    except DozenError as error:
        print(error, file=sys.stderr)
        return 1
    for line in found[:_MOST_SHOWN]:
        print(line)
    if found:
        print(f"{len(found)} to mend. Run make words, and see docs/developing/languages.md")
    return int(asked.check and bool(found))


if __name__ == "__main__":
    sys.exit(main())
