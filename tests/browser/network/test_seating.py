"""The waiting room, seat links, codes and rematches."""

import pytest
from browser.playing import button, hand, open_setup, settle
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("relay")  # for the requests that are refused on purpose


def waiting_room(server, visitors, game, *names):
    made = server.call("POST", "tables", game=game, name=names[0], seats=["human"] * 4)
    path = f"tables/{made['id']}"
    tokens = [made["token"]]
    tokens += [server.call("POST", f"{path}/join", name=name)["token"] for name in names[1:]]
    return path, [visitors.open(f"{server.url}/t/{made['id']}#token={each}") for each in tokens]


@pytest.mark.slow
def test_people_rename_leave_and_are_removed(server, visitors, axe):
    path, (ada, bo, cy) = waiting_room(server, visitors, "twelve", "Ada", "Bo", "Cy")
    button(bo, "Rename: Bo").click()
    bo.get_by_label("Your name").fill("Bob")
    button(bo, "Save").dblclick()
    expect(button(ada, "Remove: Bob")).to_be_visible()
    assert axe(ada) == []
    expect(bo.get_by_label("Turn timer")).to_have_count(0)

    button(ada, "Leave: Ada").dblclick()
    expect(ada.locator(".tile")).to_have_count(12)
    expect(bo.get_by_label("Turn timer")).to_be_visible()
    button(bo, "Remove: Cy").dblclick()
    button(bo, "Remove them").dblclick()
    expect(button(cy, "Take a seat")).to_be_visible()
    names = [seat["name"] for seat in server.call("GET", path)["seats"]]
    assert names == [None, "Bob", None, None]
    cy.reload()
    expect(cy.locator(".party-note")).to_contain_text("removed")
    button(bo, "Bring back: Cy").click()
    expect(button(cy, "Rename: Cy")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("keep", [True, False])
def test_starting_with_bots_leaves_etiquette_as_it_is_shown(server, visitors, keep):
    path, (ada,) = waiting_room(server, visitors, "rose-mau", "Ada")
    tick = ada.get_by_label("Keep Etiquette on")
    expect(tick).to_be_checked()
    tick.set_checked(keep)
    ada.get_by_role("button", name="Start now").dblclick()
    settle(ada)
    assert server.call("GET", path)["options"]["etiquette"] is keep


@pytest.mark.slow
def test_a_code_typed_in_the_lobby_leads_to_its_table(server, visitors):
    _, (ada,) = waiting_room(server, visitors, "twelve", "Ada")
    expect(ada.locator(".invitation")).to_be_visible()
    expect(ada.locator(".table-code")).to_have_count(0)  # no friend can reach this server
    code = server.call("GET", f"tables/{ada.url.rsplit('/', 1)[1]}")["code"]
    bo = visitors.open(server.url)
    button(bo, "Join a table").click()
    bo.get_by_label("The table's code").press_sequentially(code.lower().replace("-", " ") + "\n")
    expect(button(bo, "Take a seat")).to_be_visible()
    assert bo.url == ada.url


@pytest.mark.slow
def test_another_seats_link_leaves_your_own_seat_yours(server, page):
    table = server.table("one-left", ["human", "human"])
    for seat in (0, 1):
        page.goto(server.url)
        page.goto(table.link(seat))
        settle(page)
    page.reload()
    settle(page)
    assert hand(page) == table.view(1)["hand"]
    page.goto(server.url)
    page.locator(".mine a").click()
    settle(page)
    assert hand(page) == table.view(0)["hand"]


@pytest.mark.slow
def test_a_rematch_asks_everyone_and_waits(server, visitors):
    table = server.table("twelve", ["human"] * 3, rounds=1)
    ada, bo, cy = (visitors.open(table.link(seat)) for seat in range(3))
    settle(cy)
    cy.goto("about:blank")
    for seat in range(3):
        table.post("stand-in", seat, seat=seat)
    bo.locator("dialog").get_by_role("button", name="Rematch").dblclick()
    expect(bo.get_by_text("Waiting for Ada and Cy")).to_be_visible()
    expect(ada.locator("dialog")).to_contain_text("Bo asks for another game")
    ada.locator("dialog").get_by_role("button", name="Join the next game").dblclick()
    expect(bo.get_by_text("Waiting for Cy")).to_be_visible()

    cy.goto(server.url)
    cy.get_by_role("link", name="Another game?").click()
    button(cy, "Join the next game").dblclick()
    for page in (ada, bo, cy):
        expect(page.locator(".held")).to_have_count(5)
    expect(ada.get_by_text("Bot playing")).to_have_count(0)


@pytest.mark.slow
def test_a_typed_house_rule_outlasts_a_change_of_length(server, page):
    page.goto(server.url)
    open_setup(page, "Twelve")
    page.get_by_label("How many rounds").fill("7")
    page.locator("dialog").get_by_text("Full", exact=True).click()
    expect(page.get_by_label("How many rounds")).to_have_value("7")
