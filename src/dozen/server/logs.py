"""The server's log, as text or as JSON lines."""

import json
import logging
import traceback
from datetime import UTC, datetime
from typing import Any


class PlainLines(logging.Formatter):
    def formatException(self, ei: Any) -> str:
        """Where it happened and its kind, but not its message, which could name a hidden card."""
        return "".join([*traceback.format_tb(ei[2]), ei[0].__name__])


class JsonLines(PlainLines):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage().strip(),
        }
        if record.exc_info and record.exc_info[0]:
            line["exception"] = self.formatException(record.exc_info)
        return json.dumps(line)


def start_logging(*, as_json: bool) -> None:
    """To standard error. A person sees only what went wrong, and an operator's JSON has more."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines() if as_json else PlainLines("%(levelname)s: %(message)s"))
    logging.basicConfig(handlers=[handler])
    logging.getLogger("dozen").setLevel(logging.INFO if as_json else logging.WARNING)
    logging.captureWarnings(True)
