"""The pace `whenever`: nobody is hurried, and whoever is wanted is told."""

from contextlib import nullcontext

import pytest
from host.house import Sitter
from server.hosting import own_moves

from dozen.host.errors import BadField, Conflict, NotAllowed, TooMany
from dozen.host.limits import NUDGE_SECONDS, OVERDUE_SECONDS, SUBSCRIPTIONS_A_DEVICE
from dozen.host.play.reminders import PATIENCE_SECONDS

WEEK = 7 * 86_400
LAST_CARD = {"title": "Last", "deal": {"cards": 2}, "call": {"words": "Last!"}}


@pytest.fixture
def pair(house):
    """Ada, the host, whose turn it is, and Bo."""
    return house.table("one-left", ["human"] * 2, ["Ada", "Bo"], pace="whenever")


def subscribe(sitter, endpoint):
    sitter.do("push/on", endpoint=endpoint, p256dh="key", auth="key")


def told(house):
    sent, house.postbag.sent = house.postbag.sent, []
    return [(subscription.endpoint, push.words) for subscription, push in sent]


def end_turn(sitter):
    while (view := sitter.view())["to_move"] == sitter.seat:
        sitter.play("draw" if "draw" in view["moves"] else view["moves"][-1])


@pytest.fixture(autouse=True)
def fixed_deal(rig):
    rig(1)


def test_a_week_of_silence_costs_nobody_their_seat(house, pair):
    ada, bo = pair
    with bo.listen():
        house.wait(WEEK)
        table = bo.see()
    assert (table["version"], table["can_replace"], table["party"]["in_charge"]) == (1, [1], 0)
    assert not any(member["away"] for member in table["party"]["members"])
    for asker, other in (pair, pair[::-1]):
        with pytest.raises(NotAllowed, match="after a nudge"):
            asker.do("stand-in", seat=other.seat)
    assert ada.see()["pace"] == "whenever"


def test_a_night_deals_no_stand_in_to_someone_who_is_not_there(house):
    ada = Sitter(house, **house.ask("nights", name="Ada"))
    ada.do("night/join", name="Bo")
    with ada.listen():
        house.wait(100)
        assert ada.see()["party"]["members"][1]["away"]
        ada.do("settings", pace="whenever"), ada.do("night/pick", game="twelve")
        house.wait(100)
        ada.do("night/deal")
    assert [seat["stand_in"] for seat in ada.see()["seats"]] == [False, False]


def test_there_is_no_timer(house):
    with pytest.raises(BadField, match="no turn timer"):
        house.table("twelve", ["human"] * 2, pace="whenever", timer=30)
    ada, _ = house.table("twelve", ["human"] * 2, timer=30)
    ada.do("settings", pace="whenever")
    with pytest.raises(BadField, match="no turn timer"):
        ada.do("settings", timer=30)
    house.wait(WEEK)
    assert (ada.see()["timer"], ada.see()["version"]) == (None, 1)
    ada.do("settings", pace="normal", timer=30)
    assert ada.see()["seconds_left"] == 30


@pytest.mark.parametrize("more", [[], ["call"], [" CALL "]])
def test_a_call_is_never_left_to_whoever_looks_first(house, rig, more):
    for seed in range(100):
        rig(seed)
        ada, bo = house.table(None, ["human"] * 2, definition=LAST_CARD, pace="whenever")
        move = own_moves(ada.view())[0]
        if (made := ada.play(move, *more)["moves"]) != [move]:
            break
    assert made == [move, "call"]
    assert "catch" not in bo.view()["moves"]


def test_a_race_goes_round_in_turn(house):
    ada, bo, _ = house.table("stalin", ["human"] * 3 + ["smart"], pace="whenever")
    house.wait(WEEK)
    assert (ada.see()["version"], ada.view()["race"], bo.view()["choices"]) == (1, False, [])
    with pytest.raises(Conflict, match="over days"):
        bo.play("pass")
    ada.play("pass"), bo.play("pass")


def test_a_person_is_nudged_once_in_some_hours_whatever_restarts(house, pair):
    ada, bo = pair
    subscribe(ada, "ada's")
    assert (ada.see()["party"]["can_nudge"], bo.see()["party"]["can_nudge"]) == ([], [0])
    for asker, member in [(ada, 0), (ada, 1), (bo, -2), (bo, 9)]:
        with pytest.raises(Conflict, match="not waiting"):
            asker.do("nudge", member=member)
    for _ in range(2):
        bo.do("nudge", member=0)
        assert told(house) == [("ada's", "Ada, it is your turn in One Left.")]
        house.restart()
        with bo.listen() as screen:
            house.wait(NUDGE_SECONDS - 1)
            with pytest.raises(TooMany, match="last 6 hours"):
                bo.do("nudge", member=0)
            assert screen.latest()["party"]["can_nudge"] == []
            house.wait(1)
            assert screen.latest()["party"]["can_nudge"] == [0]
    assert ada.see()["party"]["members"][0]["nudged"]


@pytest.mark.parametrize("answers", [True, False])
def test_a_bot_may_play_for_someone_who_ignores_a_nudge_for_days(house, pair, answers):
    ada, bo = pair
    bo.do("nudge", member=0)
    house.wait(OVERDUE_SECONDS - 1)
    assert bo.see()["can_replace"] == [1]
    if answers:
        end_turn(ada), end_turn(bo)
    house.wait(100)
    assert bo.see()["can_replace"] == ([1] if answers else [0, 1])


def test_a_turn_is_told_once_and_only_to_its_player(house, pair):
    ada, bo = pair
    subscribe(ada, "ada's"), subscribe(bo, "bo's"), subscribe(bo, "bo's")
    end_turn(ada)
    assert told(house) == [("bo's", "Bo, it is your turn in One Left.")]
    house.restart()
    bo.do("chat", text="Hm")
    house.wait(WEEK)
    ada.do("push/off", endpoint="bo's"), ada.do("push/off", endpoint="ada's")
    end_turn(bo)
    assert told(house) == []
    assert (ada.do("push")["endpoints"], bo.do("push")["endpoints"]) == ([], ["bo's"])


@pytest.mark.parametrize("then", ["moves", "idles", "goes"])
def test_someone_who_is_connected_is_told_only_if_they_do_not_move(house, pair, then):
    ada, bo = pair
    subscribe(bo, "bo's")
    with bo.listen():
        end_turn(ada)
        house.wait(PATIENCE_SECONDS - 1)
        assert told(house) == []
        if then == "moves":
            end_turn(bo)
        if then != "goes":
            house.wait(1)
    house.wait(1)
    assert len(told(house)) == (then != "moves")


@pytest.mark.parametrize(("then", "tries"), [("fails", 3), ("mends", 1), ("moves", 0), ("off", 0)])
def test_a_push_that_fails_is_sent_again_while_it_is_true(house, pair, then, tries):
    ada, bo = pair
    subscribe(bo, "phone"), subscribe(bo, "laptop")
    house.postbag.down = {"phone"}
    end_turn(ada)
    assert len(told(house)) == 2
    if then == "mends":
        house.postbag.down = set()
    if then == "moves":
        end_turn(bo)
    if then == "off":
        bo.do("push/off", endpoint="phone")
    house.wait(WEEK)
    assert told(house) == [("phone", "Bo, it is your turn in One Left.")] * tries


def test_with_blind_turns_everyone_is_told_the_same(house):
    people = house.table("rose-mau", ["human"] * 3, options={"blind": True}, pace="whenever")
    for person in people:
        subscribe(person, str(person.seat))
    assert people[1].see()["party"]["can_nudge"] == [0, 2]
    mover = people[house.lobby.open[people[0].id].table.journal.state.to_move]
    mover.play(own_moves(mover.view())[0])
    house.wait(PATIENCE_SECONDS)
    assert [words.partition(", ")[2][:19] for _, words in told(house)] == [
        "it may be your turn"
    ] * 3


def test_a_games_end_is_told_under_its_mild_title(house):
    people = house.table("damn", ["human"] * 3, options={"max_moves": 1}, pace="whenever")
    subscribe(people[1], "phone")
    mover = people[people[0].view()["to_move"]]
    mover.play(own_moves(mover.view())[0])
    [(_, words)] = told(house)
    assert words.endswith("is over.") and "Damn" not in words


def test_subscriptions_are_few_and_go_with_their_browser_or_token(house, pair):
    ada, bo = pair
    for endpoint in [*map(str, range(9)), "gone"]:
        subscribe(bo, endpoint)
    end_turn(ada)
    assert len(told(house)) == SUBSCRIPTIONS_A_DEVICE
    house.restart()
    assert bo.do("push")["endpoints"] == ["6", "7", "8"]
    ada.do("claim/answer", claim=Sitter(house, bo.id).do("claim", member=1)["claim"])
    assert house.store.parties[ada.id].party["subscriptions"] == []


@pytest.mark.parametrize("waits_for", ["patience", "a retry", "a service that stays down"])
def test_a_push_that_is_waiting_is_sent_once_at_a_stop(house, pair, waits_for):
    ada, bo = pair
    subscribe(ada, "ada's"), subscribe(bo, "bo's")
    house.postbag.down.add("bo's")
    with bo.listen() if waits_for == "patience" else nullcontext():
        end_turn(ada)
    assert len(told(house)) == (waits_for != "patience")
    if waits_for != "a service that stays down":
        house.postbag.down.clear()
    house.run(house.lobby.send_last_pushes())
    house.restart()
    bo.see(), house.wait(WEEK)
    assert told(house) == [("bo's", "Bo, it is your turn in One Left.")]
