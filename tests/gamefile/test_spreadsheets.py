"""A deck's spreadsheet is read as written, or refused with its row."""

import random

import pytest
from gamefile.making import game
from gamefile.test_own_decks import CARDS, SHEET

import dozen
from dozen.gamefile.definition import read_design
from dozen.gamefile.spreadsheet.reading import Reading, read_sheet

HEAD, BODY = SHEET.split("\n", 1)


def divided(by):
    return SHEET.replace(",", by).replace(f"Sly{by}", "Sly,")


SAVED = {
    "plain": SHEET,
    "excel": "\ufeff" + SHEET.replace("\n", "\r\n"),
    "old mac": SHEET.replace("\n", "\r"),
    "semicolons": "sep=;\n" + divided(";"),
    "tabs": divided("\t"),
    "title and gaps": f"My cards,,,,,\n\n{HEAD}\n,,,,,\n{BODY}\nTotal,,,,,11\n",
    "other headings": f"Card Name,Rank,Colour,Icon,Rules text,Qty (each)\n{BODY}",
    "more columns": "".join(f"id,{line},notes\n" for line in SHEET.splitlines()),
    "decimals": SHEET.replace("7", "7.0").replace(",3\n", ',"3,00"\n'),
    "spaces and case": SHEET.replace(",red,🦊", " , Red , 🦊"),
    "wide letters": SHEET.replace(",7,blue", ",７,ｂｌｕｅ."),
    "pandas": SHEET.replace("Fox,,", "Fox,NaN,"),
    "a row for each copy": SHEET.replace(",7,red,,,2", ",7,red,,,\n,7,red\nCut,-,-,,,0"),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_sheet_as_people_save_it_gives_the_same_cards(way):
    assert read_sheet(SAVED[way].encode()) == CARDS


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (SHEET.encode("cp1252", "replace"), "line 6: It is not UTF-8 text. Save the sheet as"),
        (b"PK\3\4...", "It is a workbook"),
        (BODY.encode(), "No row has headings"),
        (HEAD.encode(), "no cards under the headings"),
        (b"name,copys\nFox,2", "Is 'copys' meant as 'copies'?"),
        (b"name,Name\nFox,Hen", "Two columns"),
        (b"name,copies\nFox,2\n\nHen,many", "row 4: A card has 1 to 16 copies, not 'many'"),
        (b"name,number\nFox,9-Jan", "row 2: The number '9-Jan' looks like a date"),
        (b"name,text\nFox,Sly, quick", "row 2: It has more cells"),
        (b"name,text\nFox,Sly\nFox,Quick", "row 3: Another card is also called 'Fox'"),
        (b"number\n" + b"\n".join(b"%d" % n for n in range(63)), "row 64: A deck has at most 62"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_a_sheet_that_is_wrong_names_the_cause(data, cause):
    with pytest.raises(dozen.BadSetup) as caught:
        read_sheet(data)
    assert cause in str(caught.value)


TOP, SEVEN = "Name,Number,Colour,Copies\n", "Otter,1,red,4\nHeron,2,red,3\n"


@pytest.mark.parametrize(
    ("sheet", "count"),
    [
        ("Name,Number,Copies\nPlus,1,4\nSum,2,4\nTimes,3,4", 12),
        ("Name,Number of cards\nAnt,4\nBee,4", 8),
        ("Name,Copies\nAnt,8\nBee,8\nCat,16", 32),
        ("Name,Number,Suit\n,1 to 5,star\n,1 to 5,cross\nWhot,20,", 11),
        ("Name,Copies\nAnt,none\nBee,4", 4),
        ("Game,Number,Suit\nTides,1,sun\nTides,2,sun", 2),
        (TOP + SEVEN + "Subtotal,,,7\n" + SEVEN.replace("red", "blue") + "Total,,,14", 14),
        (TOP + SEVEN + "Total number of cards,,,7", 7),
        (TOP + SEVEN + ",,red Total,7\n,,Grand Total,7", 7),
        (TOP + SEVEN + "Total Eclipse,3,red,7\nMoon,,,4\nJoker,,,\nVoid,,-,", 20),
    ],
)
def test_a_sheet_has_as_many_cards_as_it_says(sheet, count):
    assert sum(card.get("copies", 1) for card in read_sheet(sheet.encode())) == count


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ('Name,Copies,Notes\nAnt,4,"big\nBee,4,\nCat,4,', "row 2: A cell opens with a quote"),
        ('Name,Copies,Notes\nAnt,4,"big\nBee,4,\nCat,4,5"', "row 2: A quote"),
        ("Name,Stück\nAnt,4\nBee,4", "row 1: Is 'Stück' the number of copies?"),
        ("Number,Element\n1,Fire\n1,Water", "row 1: Some cards differ only under 'Element'"),
        (TOP + "Animals,,,\n" + SEVEN, "row 2: Only one cell is filled"),
        (TOP + SEVEN + ",,,\nLast edited in May,,,", "row 5: Only one cell is filled"),
        (TOP + SEVEN + "Gesamt,,,7", "row 4: It may be a total"),
        (TOP + 'Gold,"1,000",red,3', "row 2: The number '1,000' could be"),
        ("Name;Value\nOtter;1\nHeron;2,5", "row 3: The number '2,5' could be"),
        (TOP + "Otter,01-09,red,1", "row 2: The number '01-09' looks like a date"),
        (TOP + "#NAME?,1,red,1", "row 2: The name is '#NAME?'"),
        (TOP + "Otter,TBD,red,1", "row 2: The number 'TBD' is neither"),
        ("Name,Symbol\nFox,??", "row 2: The symbol '??' was garbled"),
        ("Number,Suit\n1,sun\n2,\n1,moon\n2,", "row 3: It has no suit"),
        ("Name,Suit,Copies\nSkip,sun,2\n,moon,2", "row 3: It has no name"),
        ("Name,Rank,Suit\nDragon,K,sun\nKraken,K,sea", "row 3: 'Kraken' and 'Dragon' both"),
        ("Number,Suit,Colour\n1,sun,shiny", "row 2: Dozen knows no colour 'shiny'"),
    ],
)
def test_what_is_in_doubt_is_refused_with_its_row(sheet, cause):
    with pytest.raises(dozen.BadSetup) as caught:
        read_sheet(sheet.encode())
    assert str(caught.value).startswith(cause)


def test_answers_settle_the_doubts():
    sheet = b'Number,Suit,N\nDay,,\n1,sun,2\n2,,2\n"2,5",moon,1\n6,moon,1'
    answers = {"column 2": "copies", "row 2": "out", "row 4": "above", "cell 5 0": "5"}
    for unanswered in answers:
        assert Reading(sheet, {k: v for k, v in answers.items() if k != unanswered}).refusal
    reading = Reading(sheet, answers)
    cards = [(card.name, card.copies) for card in reading.cards]
    assert (reading.refusal, cards) == (
        "",
        [("sun 1", 2), ("sun 2", 2), ("moon 5", 1), ("moon 6", 1)],
    )


@pytest.mark.parametrize("name", ["", "{word} of {suit}"])
def test_an_ace_that_is_listed_first_is_high(name):
    words = {"A": "Ace", "2": "Two", "J": "Jack", "K": "King"}
    rows = [
        f"{name.format(word=word, suit=suit)},{rank},{suit}"
        for suit in ("Cups", "Coins")
        for rank, word in words.items()
    ]
    deck = read_sheet("\n".join(["Name,Rank,Suit", *rows]).encode())
    ranks = read_design(game(family="tricks", deck=deck).definition).ranks
    assert [(rank.words[0], rank.members.bit_count()) for rank in ranks] == [(r, 2) for r in "2JKA"]


def test_every_row_of_any_sheet_is_a_card_or_is_listed():
    cells = ["", "", "Fox", "Sum", "Total", "red", "7", "2", "-", "K", "none", "# x", "#REF!", "0"]
    for seed in range(300):
        rng = random.Random(seed)
        rows = [rng.choices(cells, k=rng.randint(1, 4)) for _ in range(rng.randint(1, 6))]
        sheet = "\n".join(map(",".join, [["Name", "Number", "Suit", "Text"], *rows]))
        answers = {f"row {n}": rng.choice(["card", "out", "above", ""]) for n in range(2, 8)}
        reading = Reading(sheet.encode(), answers)
        unused = [row for row in reading.rows.values() if row.taken in ("", "out")]
        assert sum(card.copies for card in reading.cards) + len(unused) == sum(map(any, rows)), seed


def test_a_deck_whose_suits_were_not_found_says_so():
    sheet = b"Name,Type,Copies\nBat,Beast,2\nRuby,Gem,2\n"
    assert "No card has a suit" in Reading(sheet).notes[0]
    assert Reading(sheet, {"column 1": "suit"}).notes == []
