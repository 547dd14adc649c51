"""`--lang`, tried with the pseudo-language."""

from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("tag", "is_english"), [("en", True), ("en_GB.UTF-8", True), ("en_xa.UTF-8", False)]
)
def test_the_rules_come_in_the_language_asked_for(run, tag, is_english):
    shown = run(f"rules zodiac --lang {tag}")
    assert (shown.status, "In short" in shown.words) == (0, is_english)


def test_printed_sheets_carry_their_language_and_its_corner_letters(run):
    assert run("print zodiac --html z.html --lang en-XA").status == 0
    sheets = Path("z.html").read_text("utf-8")
    assert '<html lang="en-XA">' in sheets and '"Q": "Ǫ"' in sheets
    assert "You need" not in sheets


def test_an_unknown_language_is_refused_with_those_that_there_are(run):
    refused = run("rules zodiac --lang xx")
    assert refused.status and "no language 'xx'. Choose from: en (English)" in refused.err
