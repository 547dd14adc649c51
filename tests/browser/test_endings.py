"""Standings and endings explain themselves."""

import pytest
from browser.playing import button, held, open_ledger, settle
from browser.positions import find
from playwright.sync_api import expect

import dozen

SUMS = """(rows) => rows.map((row) => {
  const sums = document.querySelector(`.sums > [data-key="${row.dataset.key}"]`);
  const all = (what) => [...(sums?.querySelectorAll(what) ?? [])];
  return {
    seat: Number(row.dataset.key),
    place: row.querySelector(".place").textContent,
    cards: all("playing-card").map((card) => card.dataset.name),
    worths: all(".counted > span").map((each) => Number(each.textContent)),
    total: Number(row.querySelector(".total").textContent),
  };
})"""
PLACES = {1: "1st", 2: "2nd", 3: "3rd", 4: "4th"}


def played(game, until=lambda state: False, opening=(), seed=1, **setup):
    state, bot = dozen.new(game, seed=seed, **setup), dozen.bot("smart", seed=seed)
    for move in opening:
        state.play(move)
    while not state.is_over and not until(state):
        state.play(bot.choose(state.view(state.to_move)))
    return state


def test_each_seat_shows_its_progress_to_the_goal(sit):
    def one_is_ahead(view):
        return len({each["progress"] for each in view.to_dict()["standings"]}) > 1

    state = find("random-rummy", one_is_ahead, players=2, short=True)
    _, page = sit(state)
    for seat, standing in enumerate(state.view(0).to_dict()["standings"]):
        assert "of 6 contracts" in standing["progress"]
        expect(page.locator(f".seat[data-key='{seat}'] small")).to_contain_text(
            standing["progress"]
        )


def gaps(state):
    first, second, third, *_ = sorted(state.scores, reverse=True)
    return first - second, second - third


def test_jailbreak_opens_its_prisons_and_ranks_the_result(sit, axe):
    games = (played("jailbreak", seed=seed) for seed in range(50))
    state = next(each for each in games if gaps(each)[0] > 1 and gaps(each)[1])
    standings = state.view(0).to_dict()["standings"]
    second = next(seat for seat, each in enumerate(standings) if each["place"] == 2)
    _, page = sit(state, second)
    margin = max(state.scores) - state.scores[second]
    expect(page.locator(".placing")).to_have_text(f"You came 2nd, behind by {margin} points.")
    expect(page.locator("dialog .scores")).to_be_hidden()
    open_ledger(page)
    rows = page.locator("dialog tbody tr").evaluate_all(SUMS)
    assert [row["total"] for row in rows] == sorted(state.scores, reverse=True)
    assert len({card for row in rows for card in row["cards"]}) == 52
    for row in rows:
        assert sum(row["worths"]) == row["total"] == state.scores[row["seat"]]
        assert row["place"] == PLACES[standings[row["seat"]]["place"]]
    assert page.locator(".confetti").count() == 0
    assert axe(page) == []


def test_a_rounds_summary_turns_over_the_losers_cards(sit):
    ended = played("crazy-pairs", lambda state: any(state.scores), players=3)
    before = played(
        "crazy-pairs", lambda state: state.moves_made == ended.moves_made - 1, players=3
    )
    winner, move = ended.record().to_dict()["moves"][-1]
    _, page = sit(before)
    held(page, move).click(position={"x": 10, "y": 15})
    page.get_by_role("dialog", name="Round 1").locator("thead").click()  # so that it stays open
    first = page.locator("dialog tbody tr").evaluate_all(SUMS)[0]
    left = [card for seat in range(3) if seat != winner for card in before.view(seat).hand]
    assert (first["seat"], sorted(first["cards"])) == (winner, sorted(left))
    assert sum(first["worths"]) == first["total"] == ended.scores[winner]

    button(page, "Next round").click()
    button(page, "Menu").click()
    button(page, "Scores").click()
    page.locator(".past-round summary").click()
    expect(page.locator(".panel .counted")).to_have_count(len(left))


@pytest.mark.slow
def test_a_win_is_cheered_and_rematches_are_tallied(server, visitors):
    def finish(table):
        """Returns the people who won. A rematch moves them to other seats."""
        at = {table.get(person)["seat"]: person for person in (0, 1)}
        while not (view := table.view())["is_over"]:
            mover = at[view["to_move"]]
            table.play(mover, table.view(mover)["moves"][0])
        return [at[seat] for seat in view["winners"]]

    table = server.table("jailbreak", ["human"] * 2)
    wins = finish(table)
    table.path = f"tables/{table.post('next', again=True)['id']}"
    for seat in (0, 1):
        table.post("night/status", seat, status="in")
    wins += (winners := finish(table))
    link = f"{server.url}/t/{table.get()['id']}#token={table.tokens[winners[0]]}"
    page = visitors.open(link, reduced_motion="no-preference")
    expect(page.locator("dialog.won .confetti")).to_be_attached()
    expect(page.locator(".tally h3")).to_have_text("Wins after 2 games")
    expect(page.locator(".tally li", has_text="You")).to_have_text(f"You {wins.count(winners[0])}")


@pytest.mark.slow
def test_the_notebook_has_every_trial_of_a_long_game(sit):
    state = played("rose-mau", lambda state: state.view(0).log_length > 500)
    trials = [entry["trial"] for entry in state.view(0).log() if "trial" in entry]
    _, page = sit(state, 0)
    page.locator(".news").click()
    page.get_by_role("tab", name="Notebook").click()
    for kind, accepted in ((".accepted", True), (".refused", False)):
        pairs = [[each["on"], each["card"]] for each in trials if each["accepted"] == accepted]
        expect(page.locator(f"{kind} .pair")).to_have_count(len(pairs))
        names = "all => all.map((card) => card.dataset.name)"
        shown = page.locator(f"{kind} playing-card").evaluate_all(names)
        assert shown == [name for pair in reversed(pairs) for name in pair]
    assert page.locator(".revealed").count() == 0


@pytest.mark.slow
def test_the_secret_rules_are_revealed_at_the_end(server, visitors):
    table = server.table("rose-mau", ["human"] * 2, etiquette=True, rounds=1)
    table.play(1, "strike none")
    own = next(each for each in table.view(1)["choices"] if each["role"] == "words")
    table.post("moves", 1, moves=[own["move"]], words="Hum <b>loudly</b>", request_id="a-free-rule")
    page = visitors.open(table.link(0))
    while not (view := table.view())["is_over"]:
        assert table.get()["words"] == {}
        seat = view["to_move"]
        mine = table.view(seat)
        top = next(zone for zone in mine["zones"] if zone["id"] == "pile")["cards"][-1]
        fits = [card for card in mine["hand"] if card[-1] == top[-1] or card[:-1] == top[:-1]]
        table.play(seat, (fits or ["draw"])[0], *["call"] * (len(mine["hand"]) <= 2))
    settle(page)
    expect(page.locator("dialog .revealed q")).to_have_text("Hum <b>loudly</b>")
