"""Whatever file is picked, the page opens it or says what it is and where it opens."""

import json

import pytest
from browser.playing import button
from gamefile.making import MAU_MAU
from playwright.sync_api import expect

import dozen


def record(**changes):
    state = dozen.new("one-left", players=2, seed=1)
    for _ in range(6):
        state.play(state.legal_moves()[0])
    return json.dumps(state.record().to_dict() | changes)


def pick(page, name, content, type=""):
    content = content.encode() if isinstance(content, str) else content
    page.set_input_files(
        "input[type=file] >> nth=0", {"name": name, "mimeType": type, "buffer": content}
    )


def refusal(page, *file):
    pick(page, *file)
    words = page.get_by_role("dialog").locator(".reason").inner_text()
    button(page, "Close").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    return words


@pytest.mark.parametrize("path", [pytest.param("/", marks=pytest.mark.slow), "/invent"])
def test_a_strangers_file_is_called_what_it_is(visitors, server, path):
    page = visitors.open(server.url + path)
    picture = page.screenshot()
    for *file, words in [
        ("empty.toml", "", "empty.toml is empty."),
        ("blank.json", "\ufeff \r\n", "blank.json is empty."),
        ("later.toml", "# to do\n\n", "later.toml is only comments."),
        ("table.json", picture, "table.json is a picture."),
        ("IMG_1.HEIC", bytes(range(256)) * 20_000, "image/heic", "IMG_1.HEIC is a picture."),
        ("rules.pdf", "%PDF-1.7", "rules.pdf is a PDF."),
        ("rules.docx", b"PK\3\4\0\0", "rules.docx is another program's file."),
        ("<b>.txt", "Milk, eggs", "<b>.txt is some other text."),
        ("lab.json", '{"format": "dozen-report"}', "lab.json is a report from Dozen's lab."),
        ("other.json", '{"milk": 1}', "other.json is some other text."),
    ]:
        assert refusal(page, *file).startswith(f"{words} This opens ")
    visitors.forgive("422")


def test_our_own_files_are_sent_to_where_they_open(visitors, server):
    page = visitors.open(server.url)
    pick(page, "mau-mau.toml.txt", MAU_MAU.read_bytes())
    expect(page.get_by_role("dialog")).to_contain_text("is a game file")
    page.get_by_role("link", name="Go to Invent a game").click()
    page.get_by_label("Title").fill("Mine")
    for encoding in ("utf-8", "utf-16"):
        assert "“Open a record”" in refusal(page, "game.json", record().encode(encoding))
    assert "“Import games”" in refusal(page, "all.json", '{"format": "dozen-games"}')
    expect(page.get_by_label("Title")).to_have_value("Mine")


def test_a_spoilt_record_is_explained_without_its_keys(visitors, server):
    page = visitors.open(server.url)
    for content, words in [
        (record()[:90], "part of it is missing or damaged."),
        (record(moves=[[0, "7H"], [0, "7H"]]), "move 1 in it can't be played."),
        (record(version=99), "a newer Dozen made it."),
        (record(game="chess"), "of a game that this Dozen doesn't have."),
        (record(options={"max_moves": 0}), "it is damaged."),
    ]:
        assert refusal(page, "a.json", content).startswith(f"a.json is a record, but {words}")
    assert "up to 4 MB" in refusal(page, "a.json", record() + " " * 2**22)
    expect(page.locator(".tile")).to_have_count(12)
    visitors.forgive("422")
