"""Picking cards and then a place, by finger and by keyboard."""

from browser.playing import button, hand, held, settle, tap, zone
from browser.positions import before_a_rounds_end, find, offered, staged
from playwright.sync_api import expect


def choices(view, card=None, place=None):
    return [
        each
        for each in view.to_dict()["choices"]
        if each["cards"] and card in (None, each["cards"][0]) and place in (None, each["zone"])
    ]


def test_a_greyed_card_is_refused_and_a_discard_waits_for_its_place(sit):
    def only_discards(view):
        return [card for card in view.hand if [c["zone"] for c in choices(view, card)] == ["pile"]]

    state = find("random-rummy", lambda view: offered(view, "add") and only_discards(view), 2)
    view = state.view(state.to_move)
    meld, card = "meld" + offered(view, "add")[0].split()[-1], only_discards(view)[0]
    table, page = sit(state)
    version = table.get()["version"]
    zone(page, meld).click()
    for _ in range(2):
        tap(page, card)
        expect(page.locator(".prompt.refusal")).to_contain_text("can't go on Meld")
    button(page, "Cancel").click()
    tap(page, card)
    assert (hand(page), table.get()["version"]) == (view.hand, version)
    zone(page, "pile").click()
    settle(page)
    assert table.view()["to_move"] != state.to_move


def test_a_wild_is_given_a_meld_and_then_a_number(sit):
    def two_ended(view):
        places = [each["zone"] for each in choices(view, "WILD")]
        return "pile" in places and [place for place in places if places.count(place) == 2]

    state = find("random-rummy", two_ended, players=2, within=100)
    view = state.view(state.to_move)
    meld = two_ended(view)[0]
    _, page = sit(state)
    size = zone(page, meld).locator("playing-card").count()
    tap(page, "WILD")
    expect(page.locator(".actions button")).to_have_text(["Discard Wild"])
    places = {each["zone"] for each in choices(view, "WILD")}
    expect(page.locator(".zone.inviting")).to_have_count(len(places))
    zone(page, meld).click()
    numbers = page.locator(".actions button").all_inner_texts()
    assert len(numbers) == 2
    assert all(number.isdigit() for number in numbers)
    page.locator(".actions button").last.click()
    expect(zone(page, meld).locator("playing-card")).to_have_count(size + 1)
    expect(zone(page, meld).locator(".stands-for").last).to_have_text(numbers[1])


def test_the_focus_stays_on_the_table_when_the_last_card_is_staged(sit):
    def last_card_is_staged(view):
        return len(view.hand) == 1 and any(
            not after.hand and after.legal_moves != ["done"] for _, after in staged(view)
        )

    _, page = sit(find("stalin", last_card_is_staged))
    page.locator(".held").focus()
    page.keyboard.press("Enter")
    expect(page.locator(".held")).to_have_count(0)
    expect(page.locator(".actions button:focus")).to_have_text("Draw")


def test_the_focus_returns_to_the_hand_after_a_rounds_summary(sit):
    state, move = before_a_rounds_end("twelve")
    _, page = sit(state)
    held(page, move).press("Enter")
    button(page, "Next round").press("Enter")
    expect(page.locator(".held:focus")).to_have_count(1)
