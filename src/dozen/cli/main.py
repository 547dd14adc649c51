"""The `dozen` command."""

import codecs
import errno
import io
import os
import sys
from typing import Annotated

import typer

from dozen.cli.commands import database, lab, rules, serve, table, tournament, train
from dozen.engine.errors import DozenError
from dozen.engine.text.prose import harmless

# Plain help: Rich's takes longer to import than all the rest.
app = typer.Typer(
    name="dozen",
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
_AT_A_TABLE = table.games, rules.rules, table.play, table.replay, serve.serve
for command in (*_AT_A_TABLE, lab.simulate, lab.compare, tournament.tournament, train.train):
    app.command()(command)
app.command("print")(rules.print_sheets)
app.command()(database.backup)
app.command()(database.restore)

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
        serve.open_table()


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        codecs.register_error("dozen", _in_ascii)
        sys.stdout.reconfigure(errors="dozen")
    try:
        status = app(prog_name="dozen", standalone_mode=False)
        sys.stdout.flush()
        sys.exit(status)
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EPIPE):
            raise
        # Python would try what is left of the output again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno == errno.EPIPE:  # its reader has had enough
            sys.exit(1)
        _fail(f"Can't write the output: {error.strerror}.", 1)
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
    print(f"dozen: {harmless(message)}", file=sys.stderr)
    sys.exit(status)
