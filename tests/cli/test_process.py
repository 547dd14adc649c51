"""What only a real process shows: signals, pipes, terminals, imports and shell completion."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

import dozen
from dozen.cli.terminal.interrupts import Interrupts

pty = pytest.importorskip("pty")
PATIENCE = 120


def start(arguments, before="", env=None, **streams):
    code = f"{before}\nfrom dozen.cli.main import main; main()"
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE) | streams
    env = os.environ | {"PYTHONPATH": str(Path(dozen.__file__).parents[1])} | (env or {})
    return subprocess.Popen([sys.executable, "-c", code, *arguments.split()], env=env, **streams)


def read_to_prompt(descriptor):
    seen = b""
    while not seen.endswith(b"\n> "):
        more = os.read(descriptor, 4096)
        assert more, seen
        seen += more
    return seen


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interrupt_saves_the_game_and_says_how_to_resume(number):
    with start("play zodiac --seed 1") as process:
        read_to_prompt(process.stdout.fileno())
        process.send_signal(number)
        process.wait(PATIENCE)  # with its input still open
        out, err = process.communicate()
    assert (process.returncode, err) == (130, b"")
    assert b"dozen play --resume dozen-zodiac.json" in out
    assert dozen.replay("dozen-zodiac.json").game.id == "zodiac"


def test_an_interrupt_waits_for_a_move_that_is_half_made():
    interrupts, finished = Interrupts(), []
    with pytest.raises(KeyboardInterrupt), interrupts.caught(), interrupts.held():
        signal.raise_signal(signal.SIGINT)
        finished.append(True)
    assert finished


@pytest.mark.parametrize(
    ("arguments", "left"),
    [("games --json", []), ("play damn --watch", []), ("play damn", ["dozen-damn.json"])],
)
def test_a_closed_pipe_gives_no_traceback(arguments, left):
    reader, writer = os.pipe()
    os.close(reader)
    with start(arguments, stdout=writer, env={"PYTHONUNBUFFERED": ""}) as process:
        os.close(writer)
        assert process.communicate(timeout=PATIENCE)[1] == b""
    assert [path.name for path in Path().iterdir()] == left


@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_colour_unless_no_color_is_set(no_color):
    ours, theirs = pty.openpty()
    env = {"TERM": "xterm-256color", "NO_COLOR": no_color}
    with start("play zodiac --seed 1", env=env, stdout=theirs) as process:
        os.close(theirs)
        shown = read_to_prompt(ours)
        process.stdin.close()
        with suppress(OSError):  # how Linux ends a terminal's output
            while os.read(ours, 4096):
                pass
    os.close(ours)
    assert (b"\x1b[" in shown) == (not no_color)


def test_an_ascii_terminal_gets_letters_for_suits():
    with start("play zodiac --seed 1", env={"PYTHONIOENCODING": "ascii"}) as process:
        out, err = process.communicate(b"\xff\xfe\n", timeout=PATIENCE)
    assert (process.returncode, err) == (0, b"")
    assert set(dozen.new("zodiac", seed=1).view(0).hand) <= set(out.decode().split())


def test_help_loads_nothing_heavy():
    listing = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
    with start("--help", before=listing) as process:
        out, loaded = (text.decode().split() for text in process.communicate(timeout=PATIENCE))
    assert {"games", "rules", "play", "replay", "serve", "simulate", "compare"} <= set(out)
    assert "typer" in loaded
    assert not {"rich", "fastapi", "sqlalchemy", "numpy", "dozen.server", "dozen.lab"} & set(loaded)


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        ("play tw", ["twelve", "twelve-days"]),
        ("rules zo", ["zodiac"]),
        ("play twelve --bots random,sm", ["random,smart"]),
        ("play twelve -o sc", ["scoring=total", "scoring=wins"]),
        ("play twelve --quick -o ro", ["rounds="]),
        ("play nothing -o ro", []),
    ],
)
def test_shell_completion(run, monkeypatch, line, offers):
    monkeypatch.setenv("_DOZEN_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", f"dozen {line}")
    monkeypatch.setenv("COMP_CWORD", str(len(line.split())))
    assert run("").out.split() == offers


@pytest.mark.parametrize("command", ["play one-left --watch", "simulate one-left -n 40 --jobs 2"])
def test_a_bot_in_the_current_folder_takes_a_seat(command):
    Path("mine.py").write_text(Path(__file__).with_name("own_bots.py").read_text())
    # As in the installed command, the current folder is not on the path to begin with.
    with start(f"{command} --bots mine:Forgetful,smart", env={"PYTHONSAFEPATH": "1"}) as process:
        out, err = process.communicate(timeout=PATIENCE)
    assert (process.returncode, err) == (0, b"")
    assert (b"Game over" if "play" in command else b"mine:Forgetful") in out


@pytest.mark.parametrize("attempt", range(3))
def test_closing_the_window_saves_the_game(attempt):
    window, terminal = pty.openpty()
    controlled = "import fcntl, termios; fcntl.ioctl(0, termios.TIOCSCTTY, 0)"
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], terminal)
    arguments = "play jailbreak --seed 1 --save kept.json"
    with start(arguments, controlled, {"NO_COLOR": "1"}, start_new_session=True, **streams) as game:
        os.close(terminal)
        read_to_prompt(window)
        os.close(window)
        try:
            game.wait(PATIENCE)
        finally:
            game.kill()
    assert dozen.replay("kept.json").game.id == "jailbreak"


@pytest.mark.skipif(sys.platform != "linux", reason="/dev/full stands in for the disk")
def test_output_to_a_full_disk_gets_one_sentence():
    with open("/dev/full", "w") as full:
        command = [sys.executable, "-m", "dozen", "games"]
        ran = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (ran.returncode, ran.stderr.count("\n"), "No space" in ran.stderr) == (1, 1, True)
