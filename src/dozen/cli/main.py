"""The `dozen` command. Each command imports what it needs when it runs, so help is instant."""

import io
import sys

import typer

from dozen.engine.errors import DozenError

# Plain help: Rich's takes longer to import than all the rest.
app = typer.Typer(
    name="dozen",
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)


@app.callback(invoke_without_command=True)
def dozen(ctx: typer.Context) -> None:
    """Twelve invented card games. With no command, opens the table in your browser."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every terminal can show a suit
    try:
        sys.exit(app(prog_name="dozen", standalone_mode=False))
    except DozenError as error:
        _fail(str(error), 1)
    except typer.TyperException as error:
        _fail(error.format_message(), error.exit_code)
    except typer.Abort:
        sys.exit(1)


def _fail(message: str, status: int) -> None:
    line = "".join(char if char.isprintable() else " " for char in message)
    print(f"dozen: {line}", file=sys.stderr)
    sys.exit(status)
