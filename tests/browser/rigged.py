"""The `dozen` command, with fixed luck. A new table deals the shuffles left in a test's file."""

import json
import sys
from importlib.util import find_spec
from pathlib import Path

from dozen.cli.main import main
from dozen.engine import replay
from dozen.engine.chance import shuffler_for
from dozen.engine.state import start
from dozen.host.play import autoplay
from dozen.host.table import daily, journal

if __name__ == "__main__":
    next_deal = Path(sys.argv.pop(1))

    def deal(setup, _):
        shuffles = json.loads(next_deal.read_text()) if next_deal.exists() else []
        next_deal.unlink(missing_ok=True)
        return start(setup, replay.stacked(setup, shuffles, shuffler_for(12)))

    journal.start = deal
    autoplay.luck = lambda seed, state: daily.luck(seed or 12, state)
    if "--public-url" in sys.argv and find_spec("pywebpush"):
        from dozen.server import web_push

        web_push.webpush = lambda *_, **__: None  # no test reaches a real push service
    main()
