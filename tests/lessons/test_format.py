"""Lessons that other people's games bring, and what is said of a faulty one."""

import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import dozen
from dozen.rulebook.lessons.attempt import Attempt
from dozen.rulebook.lessons.shelf import has_lesson, lesson_of, sights_of
from dozen.testing import check_game

ROOT = Path(__file__).parents[2]
END = '\n[[step]]\nsay = "The end."\n'
DEAL = '[[shuffle]]\nhands = ["9C 5C 3D 2D KD KS QS", "KC"]\ntop = "9H"\n'


def code_in(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)[1]


def step(keys):
    return f'{DEAL}[[step]]\nsay = "Go."\n{keys}{END}'


@pytest.fixture
def trumps(tmp_path, monkeypatch, request):
    """The guide's game, as a module with the guide's lesson beside it."""
    name = f"trumps_{request.node.name}"
    (tmp_path / f"{name}.py").write_text(code_in("docs/inventing/new-game.md", "python"), "utf-8")
    lesson = code_in("docs/inventing/lessons.md", "toml").replace("\n", "\r\n")
    (tmp_path / f"{name}.lesson.toml").write_bytes(lesson.encode("utf-8-sig"))
    monkeypatch.syspath_prepend(tmp_path)
    return __import__(name).GAME


def test_the_guides_lesson_is_found_beside_its_game_and_plays(trumps):
    attempt = Attempt(lesson_of(trumps), 1)
    assert attempt.view.to_dict()["zones"][1]["cards"] == ["7S"]
    with pytest.raises(dozen.IllegalMove, match="the A♥ is sure to win"):
        attempt.make("3H")
    attempt.make("ah")
    list(attempt.go_on())
    assert attempt.state.scores == [1, 0]


def test_check_game_fails_on_a_stale_lesson_as_the_guide_says(trumps):
    stale = code_in("docs/inventing/lessons.md", "toml").replace('play = "AH"', 'play = "AC"')
    with pytest.raises(AssertionError) as failed:
        check_game(replace(trumps, lesson=stale), moves=5)
    assert f"`{failed.value}`" in (ROOT / "docs/inventing/lessons.md").read_text("utf-8")


def test_a_game_file_takes_the_lesson_beside_it(tmp_path):
    file = Path(shutil.copy(ROOT / "examples/crazy-eights.toml", tmp_path))
    assert not has_lesson(dozen.game(file))
    file.with_suffix(".lesson.toml").write_text(END, "utf-8")
    assert [step.say for step in lesson_of(dozen.game(file)).steps] == ["The end."]
    state = dozen.new(file, seed=1)
    assert dozen.replay(state.record().to_dict()) == state


def test_a_game_without_sights_gets_them_from_its_card_notes():
    setup = dozen.game(ROOT / "examples/mau-mau.toml").setup()
    [sevens] = [sight for sight in sights_of(setup) if "7H" in sight.moves]
    assert sevens.show == ["7C", "7D", "7H", "7S"]
    assert "2" in sevens.title


def test_a_note_of_a_games_own_is_not_explained_by_its_name():
    assert sights_of(dozen.game(ROOT / "examples/cheat.py").setup()) == []


def test_a_sight_pictures_the_card_that_this_table_has_chosen():
    setup = dozen.game("zodiac").setup(options={"zodiac_card": "7H"})
    assert sights_of(setup)[0].show == ["7H"]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("say = ", "It is not TOML."),
        (b"# \xe9", "It is not UTF-8 text."),
        ("players = 2", "It has no [[step]]."),
        ("player = 2" + END, "There is no key 'player'. Did you mean 'players'?"),
        ("players = 5" + END, "One Left is for 2 players, not 5."),
        ("seat = 2" + END, "The seats are 0 to 1, not 2."),
        ("options = { pace = 1 }" + END, "has no option 'pace'"),
        ('step = ["Go."]', "step 1: It should be a table of keys"),
        ('[step]\nsay = "Go."', "`step` should be a list"),
        ('[[step]]\nplay = "draw"' + END, "step 1: It needs `say`."),
        ('[[step]]\nsay = "Go."\nplay = "draw"', "The last step closes the lesson"),
        (step('play = ["9C"]'), "step 1: `play` should be text in quotes, not a list."),
        (step('play = "9X"'), "step 1: '9X' is not a move in this game."),
        (step('play = "5C"'), "step 1: '5C' by seat 0: "),
        (step('then = "9C"'), "step 1: '9C' in `then` falls to the learner."),
        (step('play = "9C"\nthen = "7: KC"'), "step 1: The seats are 0 to 1, not 7."),
        (step("wrong = { draw = 1 }"), "step 1: There should be text in quotes, not 1."),
        (step('point = "piel"'), "step 1: There is no zone 'piel'. Did you mean 'pile'?"),
        (step('show = "ZZ"'), "step 1: There is no card 'ZZ'."),
        ('[[shuffle]]\nhands = ["9C"]' + END, "shuffle 1: `hands` lists 1 hands for 2 players."),
        ('[[shuffle]]\ntop = "9C 9C"' + END, "shuffle 1 places 9C too often"),
        ('[[sight]]\ntitle = "A"' + END, "sight 1: It needs either a `note` or a `move`"),
        ('[[sight]]\ntitle = "A"\nnote = "penlty"' + END, "Did you mean 'penalty'?"),
        ('[[sight]]\ntitle = "A"\nmove = "giv"' + END, "Did you mean 'give'?"),
    ],
)
def test_a_fault_is_told_by_its_place(text, complaint):
    with pytest.raises(dozen.BadSetup) as refused:
        lesson_of(replace(dozen.game("one-left"), lesson=text))
    assert str(refused.value).startswith("The lesson for One Left is faulty: ")
    assert complaint in str(refused.value)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"a = " + b"[\n" * 5000, "nested too deep"),
        (b"a." * 5000 + b"a = 1", "Line 1 is over 4000"),
        (b"#\n" * 200_000, "at most 256 KiB"),
        (b"# caf\xe9", "not UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_lesson_file_past_a_limit_is_refused_and_its_game_still_plays(tmp_path, data, words):
    file = Path(shutil.copy(ROOT / "examples/crazy-eights.toml", tmp_path))
    file.with_suffix(".lesson.toml").write_bytes(data)
    with pytest.raises(dozen.BadSetup, match=f"is faulty: .*{words}"):
        lesson_of(dozen.game(file))
