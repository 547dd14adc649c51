"""Another language leaves no English on any player's screen, and fits a phone."""

import re

import pytest
from browser.crowding import faults
from browser.languages.reading import (
    HARD_TO_FIT,
    NAMES,
    PSEUDO,
    SMALL_PHONE,
    prefer,
    spills,
    watch_for_english,
)
from browser.languages.tour import Tour
from browser.learning import waiting
from browser.playing import play_to_end
from browser.test_games import RACES, SHORTEST

import dozen
from dozen.rulebook.lessons.attempt import Attempt
from dozen.rulebook.lessons.shelf import lesson_of

pytestmark = pytest.mark.slow

INVENTORS = {name for game in dozen.games() for name in re.split(", | and ", game.inventor)}


@pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
def test_a_whole_game_has_no_english(server, visitors, game):
    page = visitors.open(viewport=SMALL_PHONE)
    prefer(page, server, PSEUDO, explain=True)
    english = watch_for_english(page, INVENTORS)
    seats = ["human"] + ["level:2"] * (game.players[0] - 1)
    table = server.table(game.id, seats, NAMES, **{**game.quick, **SHORTEST.get(game.id, {})})
    page.goto(table.link())
    play_to_end(page)
    page.locator("dialog .workings summary").click()
    found = spills(page)
    page.locator("dialog .dialog-head button").click()
    page.locator(".bar [data-key=rules]").click()
    page.wait_for_selector(".panel .prose h2")
    for tab in page.get_by_role("tab").all():
        tab.click()
        found += spills(page)
    page.locator(".panel-head .round").click()
    page.locator(".bar [data-key=menu]").click()
    page.locator("dialog [data-key='house rules'] summary").click()
    assert found + spills(page) + sorted(english) == []
    if game.id in RACES:
        visitors.errors[:] = [error for error in visitors.errors if "409" not in error]


@pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
def test_a_lessons_longest_step_has_no_english_and_fits(server, visitors, game):
    page, lesson = visitors.open(viewport=SMALL_PHONE), lesson_of(game)
    prefer(page, server, PSEUDO)
    english = watch_for_english(page, INVENTORS)
    number = max(range(len(lesson.steps) - 1), key=lambda at: len(lesson.steps[at].say))
    page.goto(f"{server.url}/#learn={game.id}&step={number + 1}")
    assert waiting(page) == str(number)
    found = faults(page, Attempt(lesson, number).view.to_dict())
    assert found + spills(page) + sorted(english) == []


@pytest.mark.parametrize("language", HARD_TO_FIT)
def test_every_screen_is_translated_and_fits(server, visitors, language):
    page = visitors.open(viewport=SMALL_PHONE)
    prefer(page, server, language)
    english = watch_for_english(page, INVENTORS) if language == PSEUDO else set()
    found = []

    def look(name):
        assert page.locator("html").get_attribute("lang") == language
        found.extend(f"{name}: {fault}" for fault in spills(page))

    Tour(server, page, language, look).everywhere()
    # The table that is not there is asked for again only if its socket's reason was cut short.
    visitors.errors[:] = [error for error in visitors.errors if "404" not in error]
    assert found + sorted(english) == []
