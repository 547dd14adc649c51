"""A mistake is told by its key or line, with what to do about it."""

import pytest

import dozen
from dozen.gamefile.reader import LARGEST_FILE


def refusal(tmp_path, content):
    file = tmp_path / "mine.toml"
    file.write_bytes(content if isinstance(content, bytes) else f'title = "T"\n{content}'.encode())
    with pytest.raises(dozen.BadSetup) as caught:
        dozen.game(file)
    assert "mine.toml" in str(caught.value)
    return str(caught.value)


@pytest.mark.parametrize(
    ("text", "place", "advice"),
    [
        ('eights = "wild"', "eights:", "move it under [cards]"),
        ("[dael]", "dael:", "Did you mean 'deal'?"),
        ("[draw]\nreshufle = true", "draw.reshufle:", "Did you mean 'reshuffle'?"),
        ("[deal]\nmust_play = true", "deal.must_play:", "Move it under [draw]"),
        ("[cards]\ntarget = 5", "cards.target:", "Move it under [score]"),
        ('[deal]\nauthor = "Me"', "deal.author:", "above the first [section]"),
        ("players = 4", "players:", "Write [players] on a line, and under it: min, max"),
        ("[deal]\ncards = 5\nCards = 6", "deal.cards:", "twice"),
        ("[deal]\ncards = 5.5", "deal.cards:", "whole number from 1 to 30"),
        ('[draw]\ncards = "until playble"', "draw.cards:", "Did you mean 'until playable'?"),
        ('[draw]\nmust_play = "maybe"', "draw.must_play:", "true or false"),
        ("version = 4\nfuture = 1", "version:", "Upgrade"),
        ('author = "\\u001b[2J"', "author:", "control character"),
        ('[call]\nwords = "{0}"', "call.words:", "Take them out"),
        ('[cards]\nqeens = "skip"', "cards.qeens:", "Did you mean 'queens'?"),
        ('[cards]\n8 = "wlid"', "cards.8:", "Did you mean 'wild'?"),
        ('[cards]\n8 = "pick up"', "cards.8:", "as in 'pick up 2'"),
        ('[cards]\n8 = "skip 9"', "cards.8:", "from 1 to 2"),
        ('[cards]\n8 = "only"', "cards.8:", "Name some cards"),
        ("[cards]\n8 = true", "cards.8:", "in quotes"),
        ('[cards]\n8s = "wild"', "cards.8s:", "Write 'eights' or 'eight of spades'"),
        ('[cards]\n"kings queens" = "skip"', "cards.'kings queens':", "commas"),
        ("[values]\n8 = 1\neights = 2", "values.eights:", "same cards worth 1"),
        ('[deal]\nwithout = "6 to 2"', "deal.without:", "lower first"),
        ("[values]\n8 = -5", "values.8:", "from 0 to 500"),
    ],
)
def test_a_bad_key_is_named_with_a_suggestion(tmp_path, text, place, advice):
    message = refusal(tmp_path, text)
    assert place in message
    assert advice in message


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("[deal]\ncards = 11", ["deal.cards", "5 players", "takes 56", "has 52"]),
        ("[deal]\ncards_for_two = 26", ["deal.cards_for_two", "takes 53"]),
        ('[deal]\nwithout = "red, black"', ["deal.cards", "has 0"]),
        ("[players]\nmin = 6", ["players.min", "players.max"]),
        ("[draw]\nlimit = 3", ["draw.limit", "draw.cards"]),
        ('[draw]\ncards = "until playable"\nplay_drawn = false', ["draw.play_drawn", "draw.cards"]),
        ('[cards]\njokers = "wild"', ["cards.jokers", "deal.jokers"]),
        ('[deal]\nwithout = "2"\n[cards]\n3 = "demand 2"', ["cards.3", "twos", "deal.without"]),
        ('[cards]\nK = "block"', ["cards.K", "nothing to block"]),
        ('[cards]\n2 = ["pick up 2", "pick up 3"]', ["cards.2", "'pick up 2' and 'pick up 3'"]),
        ('[cards]\nred = "skip"\nK = "again"', ["cards.K", "king of diamonds", "'skip 1'"]),
        ('[cards]\n2 = "pick up 2, again"', ["cards.2", "'pick up 2' and 'again'"]),
        ('[cards]\nJ = ["wild", "demand red"]', ["cards.J", "'wild' and 'demand red cards'"]),
        ('[cards]\nAS = "only 2H"', ["cards.AS", "could ever follow"]),
        ('[cards]\nA = ["only red", "never red"]', ["cards.A", "could ever follow"]),
        ('[values]\n"red 2" = 1\n"2H, 3H" = 2', ["values.", "'red twos'", "two of hearts"]),
        ("[score]\ntarget = 9\n[values]\nred = 0\nblack = 0", ["score.target", "no card is worth"]),
    ],
)
def test_contradictions_are_refused_by_name(tmp_path, text, names):
    message = refusal(tmp_path, text)
    assert [name for name in names if name not in message] == []


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("author = Ann", "straight quotes"),
        ('author = "Ann', "straight quotes"),
        ("author = “Ann”", "not curly"),
        ('author = "Ann”', "not curly"),
        ('author: "Ann"', "key = value"),
        ('author\u00a0= "Ann"', "unusual space"),
        ("author =", "Put a value"),
        ("must_play = True", "small letters"),
        ('red kings = "skip"', "goes in quotes"),
        ('K♥ = "skip"', "goes in quotes"),
        ("8 = [wild, skip]", "A list looks like"),
        ("target = 1,000", "plain whole number"),
        ("[deal", "square brackets"),
        ('title = "Again"', "repeats"),
        ("a" + ".a" * 600 + " = 1", "Shorten"),
    ],
)
def test_a_slip_of_syntax_gets_its_line_and_advice(tmp_path, line, advice):
    for ending in ("", "\n", "\n[draw]\n"):
        message = refusal(tmp_path, f"\n{line}{ending}")
        assert "line 3: " in message
        assert advice in message


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "needs a name"),
        (b'{"format": "dozen-record"}', "as a saved game is"),
        ('\ntitle = "Pišti"'.encode("cp1250"), "line 2: It is not UTF-8"),
        ('title = "T"'.encode("utf-16"), "Save the file as UTF-8"),
        (b"#\n" * LARGEST_FILE, "at most 48 KiB"),
        (b"a = " + b"[\n" * 5000, "nested too deep"),
        (b"[cards]\n" + b"".join(b"k%d = 1\n" % n for n in range(61)), "60 is the most"),
    ],
    ids=["empty", "record", "code page", "utf-16", "large", "deep", "many"],
)
def test_a_file_that_is_no_game_names_the_cause(tmp_path, content, cause):
    assert cause in refusal(tmp_path, content)


def test_a_path_that_cannot_be_read_names_the_cause(tmp_path):
    with pytest.raises(dozen.BadSetup, match=r"gone\.toml.*No such file"):
        dozen.game("gone.toml")
    with pytest.raises(dozen.BadSetup, match="directory"):
        dozen.game(tmp_path)


def test_cards_to_leave_out_may_be_a_list(tmp_path):
    def deck(without):
        (tmp_path / "mine.toml").write_text(f'title = "T"\n[deal]\nwithout = {without}')
        return sorted(dozen.new(tmp_path / "mine.toml").record().shuffles[0])

    assert deck('["2", 3]') == deck('"2 and 3"')
    assert len(deck('["2", 3]')) == 44
