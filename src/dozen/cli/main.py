"""The `dozen` command. Each command imports what it needs when it runs, so help is instant."""

import codecs
import io
import sys
from typing import Annotated

import typer

from dozen.cli import commands, lab, serve
from dozen.engine.errors import DozenError

# Plain help: Rich's takes longer to import than all the rest.
app = typer.Typer(
    name="dozen",
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
for command in (commands.games, commands.rules, commands.play, commands.replay):
    app.command()(command)
app.command()(serve.serve)
app.command()(lab.simulate)
app.command()(lab.compare)

_ASCII = dict(zip("♣♦♥♠·…↓↑×–—•“”─│┤└▁▂▃▄▅▆▇█", 'CDHS-.v^x--*""-|++___=====', strict=True))


@app.callback(invoke_without_command=True)
def dozen(
    ctx: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Twelve invented card games. With no command, opens the table in your browser."""
    if version:
        from importlib import metadata

        print(f"dozen {metadata.version('dozen-cards')}")
        raise typer.Exit
    if ctx.invoked_subcommand is None:
        serve.serve(open_browser=True)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        codecs.register_error("dozen", _in_ascii)
        sys.stdout.reconfigure(errors="dozen")
    try:
        sys.exit(app(prog_name="dozen", standalone_mode=False))
    except DozenError as error:
        _fail(str(error), 1)
    except typer.TyperException as error:
        _fail(error.format_message(), error.exit_code)
    except typer.Abort:
        sys.exit(1)


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    """For a terminal that can't show a suit."""
    assert isinstance(error, UnicodeEncodeError)
    return _ASCII.get(error.object[error.start], "?"), error.start + 1


def _fail(message: str, status: int) -> None:
    line = "".join(char if char.isprintable() else " " for char in message)
    print(f"dozen: {line}", file=sys.stderr)
    sys.exit(status)
