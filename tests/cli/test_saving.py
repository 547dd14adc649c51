import json
import shlex
import shutil
import sys
from pathlib import Path

import pytest

import dozen

PLAY = "play zodiac --seed 1"


def files():
    return sorted(path.name for path in Path().iterdir())


def moves_in(name):
    return dozen.replay(name).record().moves


def resume_command(result):
    return shlex.split(result.out.splitlines()[-1])


@pytest.mark.parametrize("last", [[], ["quit"]])
def test_leaving_saves_and_the_command_it_prints_resumes(run, last):
    result = run(f"{PLAY} --bots easy", "1", "1", *last)
    before = moves_in("dozen-zodiac.json")
    resumed = run(" ".join(resume_command(result)[1:]), "1", "1")
    after = moves_in("dozen-zodiac.json")
    assert (result.status, resumed.status, files()) == (0, 0, ["dozen-zodiac.json"])
    assert before == after[: len(before)] != after
    assert "Random" in resumed.out


def test_a_name_that_is_taken_is_left_alone(run):
    Path("dozen-zodiac.json").write_text("mine")
    assert resume_command(run(PLAY))[-1] == "dozen-zodiac-2.json"
    assert Path("dozen-zodiac.json").read_text() == "mine"


@pytest.mark.parametrize("text", ["my notes", '{"format": "other"}', "[]"])
def test_a_file_that_is_no_record_is_never_overwritten(run, text):
    Path("notes").write_text(text)
    refused = run(f"{PLAY} --save notes")
    assert (refused.status, refused.out) == (1, "")
    assert "is not a Dozen record" in run(PLAY, "save notes").words
    assert Path("notes").read_text() == text


@pytest.mark.parametrize("other", ["play zodiac --seed 2", PLAY, f"{PLAY} -o target=5"])
def test_another_game_in_the_file_is_kept_beside_it(run, other):
    run(f"{PLAY} --save game.json", "1", "1")
    first = Path("game.json").read_bytes()
    assert "now in game-old.json" in run(f"{other} --save game.json").words
    assert Path("game-old.json").read_bytes() == first


def test_save_at_the_table_takes_a_name_and_later_saves_go_there(run):
    result = run(PLAY, 'save "my game.json"', "1", "1")
    assert files() == ["my game.json"]
    assert resume_command(result)[-1] == "my game.json"
    assert moves_in("my game.json")


def test_resuming_with_save_leaves_the_first_file_as_it_was(run):
    run(f"{PLAY} --save a.json")
    run("play --resume a.json --save b.json", "1", "1")
    assert moves_in("a.json") == [] != moves_in("b.json")


def test_resuming_keeps_a_records_other_keys(run):
    extra = {"names": ["A", "B", "C"], "date": "today", "path": 1}
    Path("a.json").write_text(json.dumps(dozen.new("zodiac").record().to_dict() | extra))
    run("play --resume a.json", "1")
    assert json.loads(Path("a.json").read_text()).items() >= extra.items()


def test_a_finished_game_leaves_a_file_only_if_asked(run):
    assert "Game over" in run("play one-left --watch").out
    assert files() == []


def test_a_game_whose_folder_has_gone_is_saved_elsewhere(run, monkeypatch):
    Path("folder").mkdir()
    monkeypatch.setattr(
        "dozen.cli.terminal.display.screen.Screen.ask", lambda _: shutil.rmtree("folder") or "quit"
    )
    result = run(f"{PLAY} --save folder/game.json")
    assert "its folder does not exist" in result.words
    assert dozen.replay(resume_command(result)[-1]).game.id == "zodiac"


def test_a_bots_illegal_move_is_reported_and_the_game_saved(run):
    result = run(f"{PLAY} --bots cli.own_bots:Cheat", "1", "1", "1", "1")
    assert result.status == 1
    assert "The bot 'cli.own_bots:Cheat' chose 'a sleeve ace'" in result.err
    assert resume_command(result)[-2:] == ["--bots", "cli.own_bots:Cheat,cli.own_bots:Cheat"]
    assert moves_in("dozen-zodiac.json")


def test_a_saved_file_cannot_name_code_to_import(run):
    dozen.new("one-left").record().save("a.json", bots=[None, "this:s"])
    assert "name it with --bots" in run("play --resume a.json").err
    assert "this" not in sys.modules


def test_watching_bots_finish_a_persons_game_leaves_its_save_alone(run):
    run("play one-left --seed 1 --save mine.json", "quit")
    before = Path("mine.json").read_bytes()
    assert "Game over" in run("play --resume mine.json --watch").out
    assert Path("mine.json").read_bytes() == before
