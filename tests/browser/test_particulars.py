"""What is particular to each game works by touch."""

import pytest
from browser.network.sockets import post_moves
from browser.playing import button, hand, held, settle, tap, zone
from browser.positions import find, offered, playable
from playwright.sync_api import expect

import dozen


def test_rummy_lays_down_from_the_sheet_with_the_suggested_cards(sit):
    state = find("random-rummy", lambda view: len(offered(view, "contract")) > 1, players=2)
    seat = state.to_move
    contract = offered(state.view(seat), "contract")[0]
    table, page = sit(state)
    page.get_by_role("button", name="ready").click()
    page.locator(f"dialog [data-move='{contract}']").click()
    button(page, "Choose the cards for me").click()
    expect(page.locator(".melds-of", has_text="You")).to_be_visible()
    settle(page)
    while table.view()["to_move"] == seat and not page.locator("dialog").count():
        tap(page, hand(page)[0])
        if page.locator(".held[aria-pressed]").count():
            page.locator(".actions [data-move]").first.click()
            settle(page)
    assert seat in table.view(seat)["sheet"]["rows"][int(contract.split()[1]) - 1]["seats"]


@pytest.mark.slow
def test_rummy_adds_by_card_then_meld_and_swaps_by_meld_then_card(sit):
    def plain(view, verb):
        return [move for move in offered(view, verb) if "WILD" not in move and len(view.hand) > 2]

    state = find("random-rummy", lambda view: plain(view, "add"), players=2)
    _, card, meld = plain(state.view(state.to_move), "add")[0].split()
    _, page = sit(state)
    size = zone(page, f"meld{meld}").locator("playing-card").count()
    tap(page, card)
    zone(page, f"meld{meld}").click()
    expect(zone(page, f"meld{meld}").locator("playing-card")).to_have_count(size + 1)

    def only_swaps(view):
        adds = [move.replace("add", "swap") for move in offered(view, "add")]
        return [move for move in plain(view, "swap") if move not in adds]

    state = find("random-rummy", only_swaps, players=2)
    _, card, meld = only_swaps(state.view(state.to_move))[0].split()
    _, page = sit(state)
    wilds = hand(page).count("WILD")
    zone(page, f"meld{meld}").click()
    tap(page, card)
    assert hand(page).count("WILD") == wilds + 1


def test_rummy_offers_both_a_swap_and_an_addition_on_the_smallest_phone(sit):
    def both(view):
        adds = [move.replace("add", "swap") for move in offered(view, "add")]
        return [move for move in offered(view, "swap") if move in adds]

    state = find("random-rummy", both, players=2)
    swap = both(state.view(state.to_move))[0]
    _, card, meld = swap.split()
    _, page = sit(state, viewport={"width": 320, "height": 568})
    tap(page, card)
    zone(page, f"meld{meld}").click()
    for move in (swap, swap.replace("swap", "add")):
        offer = page.locator(f".controls [data-move='{move}']")
        expect(offer).to_be_in_viewport(ratio=1)
        expect(offer).not_to_contain_text("meld")


def test_rummy_buys_by_tapping_the_discard(sit):
    _, page = sit(find("random-rummy", lambda view: "buy" in view.legal_moves))
    before = len(hand(page))
    zone(page, "pile").click()
    expect(page.locator(".held")).to_have_count(before + 2)


def test_twelve_days_offers_the_straights_and_sets_of_the_picked_cards(sit):
    state = find("twelve-days", lambda view: {"9-11", "12x2"} <= set(view.legal_moves))
    _, page = sit(state)
    tap(page, "12")
    expect(page.locator("[data-move='12x2']")).to_be_visible()
    button(page, "Cancel").click()
    tap(page, "9")
    tap(page, "11")
    expect(page.locator("[data-move='9-10']")).to_have_count(0)
    page.locator("[data-move='9-11']").click()
    expect(zone(page, f"played{state.to_move}").locator("playing-card")).to_have_count(3)


def test_stalins_scramble_is_open_off_turn_and_emily_starts(server, visitors):
    table = server.table("stalin", ["human"] * 4, names=["Ada", "Bo", "Emily", "Di"])
    seat = next(seat for seat in (1, 3) if table.view(seat)["moves"])
    card = table.view(seat)["choices"][0]["cards"][0]
    page = visitors.open(table.link(seat))
    expect(page.locator(".prompt")).to_contain_text("Quick! Race")
    assert (page.title().startswith("● Quick!"), page.locator(".on-turn").count()) == (True, 0)
    tap(page, card)
    expect(zone(page, "rogue").locator(f"[data-name='{card}']")).to_be_visible()
    expect(page.locator(".on-turn .who b")).to_have_text("Emily")


def test_rose_maus_dealer_composes_a_rule_that_only_they_see(sit, visitors):
    table, page = sit(dozen.new("rose-mau", players=2, seed=1))
    expect(button(page, "Compose…")).to_be_visible()
    expect(button(page, "Take back")).to_have_count(0)
    button(page, "Compose…").click()
    for part in ("Hearts", "must be followed by", "spades", "Write it"):
        button(page, part).click()
    settle(page)
    button(page, "Secret rules").click()
    expect(page.locator(".panel .sheet")).to_have_text("1. Hearts must be followed by spades")
    rival = visitors.open(table.link(0))
    settle(rival)
    assert button(rival, "Secret rules").count() == 0


def test_rose_maus_free_rules_penalties_and_silence(sit, visitors):
    table, dealer = sit(dozen.new("rose-mau", players=2, options={"etiquette": True}, seed=1))
    button(dealer, "Compose…").click()
    button(dealer, "A rule in my own words").click()
    dealer.get_by_label("Your words").fill("  ")
    button(dealer, "Write it").click()
    dealer.get_by_label("Your words").fill("Say <i>please</i> to {0}")
    button(dealer, "Write it").click()
    button(dealer, "Penalize…").click()
    button(dealer, "Penalize Ada").click()
    button(dealer, "Secret rules").click()
    expect(dealer.locator(".panel .sheet q")).to_have_text("Say <i>please</i> to {0}")

    page = visitors.open(table.link(0))
    expect(page.locator(".held")).to_have_count(8)
    button(page, "Chat").click()
    expect(page.locator(".warning")).to_contain_text("Mau")
    page.get_by_label("Say something").fill("Why?")
    page.keyboard.press("Enter")
    expect(page.locator(".held")).to_have_count(9)


def test_rose_maus_card_goes_to_the_pile_that_is_tapped(sit):
    for seed in range(50):
        state = dozen.new("rose-mau", players=2, seed=seed)
        for move in ("strike none", "rule red split"):
            state.play(move)
        state.play(playable(state.view(0))[0])
        if any(" on 1" in move for move in state.legal_moves()):
            break
    table, page = sit(state)
    card = hand(page)[0]
    post_moves(page)
    with page.expect_request("**/moves") as sent:
        tap(page, card)
        expect(page.locator(".zone.inviting")).to_have_count(2)
        zone(page, "pile1").click()
    settle(page)
    assert sent.value.post_data_json["moves"] == [f"{card} on 1"]
    assert table.get()["version"] > sent.value.post_data_json["version"]


def test_blind_turns_give_no_cue_of_any_kind(sit):
    state = find("rose-mau", lambda view: "draw" in view.legal_moves, players=3, blind=True)
    cues = ".on-turn, .cue, .mine, .lifted, .dim, .clock, .direction"
    seen = []
    for seat in (0, 1):
        _, page = sit(state, seat)
        assert page.locator(cues).count() == 0
        seen.append((page.title(), page.inner_html(".controls")))
    assert state.to_move == 0
    assert seen[0] == seen[1]


@pytest.mark.slow
def test_damn_flips_a_face_down_pile_and_keeps_from_a_taken_one(sit):
    state = dozen.new("damn", seed=1)
    table, page = sit(state)
    zone(page, f"support{state.to_move}").click()
    expect(page.locator("[role=log]").first).to_contain_text("You flipped")

    state = find("damn", lambda view: len(offered(view, "keep")) > 4 and not view.hand, within=400)
    table, page = sit(state)
    kept = [move.split()[1] for move in state.legal_moves()[:4]]
    for card in kept:
        tap(page, card)
    assert sorted(table.view(state.to_move)["hand"]) == sorted(kept)
    expect(held(page, kept[0])).to_be_visible()


def test_jailbreaks_tie_break_is_dealt_in_sight_before_it_is_imprisoned(sit):
    for seed in range(200):
        state = dozen.new("jailbreak", players=2, seed=seed)
        state.play("hunt")
        ahead = state.clone()
        ahead.play("hunt")
        if any(entry.get("name") == "tie-break" for entry in ahead.view(0).log()):
            break
    table, page = sit(state)
    table.set_pace("normal")
    page.evaluate("""() => {
      window.most = 0;
      const showing = () => document.querySelectorAll(".spread playing-card").length;
      const count = () => (most = Math.max(most, showing()));
      new MutationObserver(count).observe(document.body, { childList: true, subtree: true });
    }""")
    zone(page, "stock").click()
    settle(page)
    assert page.evaluate("most") >= 4
