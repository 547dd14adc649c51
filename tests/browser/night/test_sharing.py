"""Passing one device round, and taking back a slip."""

import random

import pytest
from browser.hosting import Table
from browser.network.sockets import tables_sent_to
from browser.playing import button, hand, open_setup, settle, tap_next
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_covered_hand_is_not_in_the_page_and_the_next_player_is_told_what_they_missed(
    server, page, axe, tmp_path
):
    page.set_viewport_size({"width": 390, "height": 664})
    sent = tables_sent_to(page)
    page.goto(server.url)
    open_setup(page, "One Left")
    page.get_by_label("Your name").fill("Ada")
    page.get_by_label("Seat 2", exact=True).select_option("guest")
    page.get_by_label("The name in seat 2").fill("Kit")
    page.screenshot(path=tmp_path / "setup.png")
    button(page, "Deal").click()

    def assert_covered():
        expect(page.locator(".hand-cover .gold")).to_be_visible()
        expect(page.locator(".held, .hand, .open-hand, .in-hand *")).to_have_count(0)
        latest = sent[-1]
        assert (latest["seat"], latest["view"]["hand"]) == (None, [])
        public = {card for zone in latest["view"]["zones"] for card in zone["cards"]}
        drawn = page.locator(".play playing-card[data-name]").evaluate_all(
            "cards => cards.map((card) => card.dataset.name)"
        )
        assert set(drawn) - {""} <= public

    assert_covered()
    first = page.inner_text(".hand-cover h2").removeprefix("Pass to ")
    second = {"Ada": "Kit", "Kit": "Ada"}[first]
    page.locator(".hand-cover .gold").click()
    expect(page.locator(".cue")).to_contain_text(first)
    held, rng = hand(page), random.Random(12)
    page.screenshot(path=tmp_path / "held.png")
    while tap_next(page, rng, patience=1) == "tapped":
        settle(page)
    expect(page.locator(".hand-cover h2")).to_have_text(f"Pass to {second}")
    expect(page.locator(".missed")).to_contain_text(first)
    assert_covered()
    page.screenshot(path=tmp_path / "cover.png")
    assert axe(page) == []

    button(page, f"I am {second}: show my cards").click()
    expect(page.locator(".cue")).to_contain_text(second)
    assert hand(page) not in ([], held)
    button(page, f"Hide the cards of {second}").click()
    assert_covered()
    button(page, f"{first}: look").click()
    expect(page.locator(".held").first).to_be_visible()
    page.reload()
    assert_covered()


def test_friends_let_a_slip_be_taken_back(server, visitors, axe):
    table = server.table("stalin", ["human"] * 4)
    ada, bo = (visitors.open(table.link(seat)) for seat in range(2))
    before = table.view()
    ada.locator("[data-move=pass]").click()
    button(ada, "Oops: ask to take that move back").click()
    expect(bo.locator(".prompt")).to_have_text("Ada asks to take that move back.")
    for seat in (2, 3):
        table.post("slip", seat, version=table.get()["version"])
    button(bo, "Allow it").click()
    expect(ada.locator("[data-move=pass]")).to_be_visible()
    assert table.view() == before
    assert axe(ada) == []


def test_a_parent_and_a_child_share_a_phone_until_the_child_leaves(server, page):
    seats = ["human", "guest", "human"]
    body = {"game": "twelve", "seats": seats, "pace": "instant"}
    made = server.call("POST", "tables", name="Ada", guests=["Kit"], **body)
    tokens = [made["token"], f"{made['token']}.1"]
    table, sent = Table(server, made["id"], tokens), tables_sent_to(page)
    page.goto(table.link())
    expect(page.get_by_text("Waiting for 1 more player")).to_be_visible()
    tokens.append(server.call("POST", f"{table.path}/join", name="Bo")["token"])
    expect(page.locator(".hand-cover")).to_be_visible()
    assert {tuple(it["view"]["hand"]) for it in sent if it["view"]} == {()}

    def draft_of(seat, typed=""):
        page.locator(f".hand-cover [data-seat='{seat}']").click()
        expect(page.locator(".hide")).to_be_visible()
        button(page, "Chat").click()
        page.get_by_label("Say something").press_sequentially(typed)
        draft = page.get_by_label("Say something").input_value()
        page.reload()
        return draft

    while (mover := table.view()["to_move"]) != 2:
        table.play(mover, table.view(mover)["moves"][0])
    drafts = [draft_of(0, "A present for Kit"), draft_of(1), draft_of(0)]
    assert drafts == ["A present for Kit", "", "A present for Kit"]

    button(page.locator(".hand-cover"), "Let a bot play for Bo").click()
    expect(page.locator(".hand-cover .gold")).to_be_visible()
    button(page, "Menu").click()
    button(page, "Who is here").click()
    button(page, "Leave: Kit").click()
    expect(page.locator(".held").first).to_be_visible()
    expect(page.locator(".hand-cover, .hide")).to_have_count(0)
    assert sorted(hand(page)) == sorted(table.view()["hand"])


def test_a_shared_device_that_opens_its_table_afresh_is_sent_no_hand(server, page):
    made = server.call("POST", "tables", game="twelve", seats=["human", "guest"], guests=["Kit"])
    sent = tables_sent_to(page)
    page.goto(Table(server, made["id"], [made["token"]]).link())
    expect(page.locator(".hand-cover .gold")).to_be_visible()
    assert not any(it["view"]["hand"] for it in sent)
