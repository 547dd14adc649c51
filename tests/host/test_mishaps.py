"""What goes wrong in an evening: a wrong game, a dead phone, a host who has gone."""

import pytest
from host.evening import begin, deal, finish, go_on, join, names, night
from host.house import Sitter

from dozen.host.errors import BadToken, Conflict, NotAllowed, NotFound
from dozen.host.party.presence import AWAY_SECONDS
from dozen.lookup import game_from_definition


def party(sitter):
    return sitter.see()["party"]


def points(sitter):
    return [member["points"] for member in party(sitter)["members"]]


def said(sitter):
    return [line["text"] for line in sitter.see()["chat"]]


def after_a_game(house, *others):
    people = begin(house, *others)
    deal(people[0], "twelve")
    finish(people)
    go_on(people)
    return people


def claim(anyone, member, **more):
    made = Sitter(anyone.house, anyone.id).do("claim", member=member, **more)
    return Sitter(anyone.house, made["id"], token=made["token"]), made["claim"]


def without(house, *present):
    """A minute passes in which only these are connected."""
    for _ in range(2):
        for sitter in present:
            sitter.do("updates")
        house.wait(AWAY_SECONDS / 2 + 1)


def test_the_host_abandons_a_game_with_no_result_and_picks_again(house):
    ada, bo = house.table("twelve", ["human", "human", "smart"], ["Ada", "Bo"], pace="slow")
    with pytest.raises(NotAllowed):
        bo.do("abandon")
    with bo.listen() as line:
        following = ada.do("abandon")
        table = line.latest()
    assert (table["status"], table["rematch"]) == ("abandoned", following["id"])
    house.restart()
    assert ada.do("abandon") == following == bo.do("next")
    assert ada.view()["moves"] == []
    with pytest.raises(Conflict):
        ada.play("draw")
    with pytest.raises(NotAllowed):
        ada.do("record")
    ada.id = bo.id = following["id"]
    deal(ada, "zodiac")
    assert (bo.see()["status"], night(bo)["games"], sum(points(bo))) == ("playing", 0, 0)


@pytest.mark.parametrize("which", [0, 1])
def test_deleting_a_game_takes_what_was_said_in_it_and_leaves_the_party(house, which):
    people = ada, bo = begin(house, "Bo")
    ids = [ada.id]
    deal(ada, "twelve"), ada.do("chat", text="0")
    finish(people), go_on(people)
    ids.append(ada.id)
    deal(ada, "twelve"), bo.do("chat", text="1")
    before, bo.id = points(ada), ids[which]
    ada.id = ids[which]
    ada.do("delete")
    with pytest.raises(NotFound):
        bo.see()
    (current,) = {house.ask("tables/{id}/later", id=each)["ids"][-1] for each in (ids[0], bo.id)}
    (listed,) = house.ask("my-tables", tables=[{"id": bo.id, "token": bo.token}])["tables"]
    cy = join(Sitter(house, ids[0]), "Cy")
    assert cy.id == current == listed["id"]
    assert (said(cy), points(cy), night(cy)["link"]) == ([str(1 - which)], [*before, 0], ids[0])


def test_nothing_is_left_of_a_single_game_or_of_a_party_that_is_deleted_whole(house):
    house.table("twelve", ["human", "smart"])[0].do("delete")
    after_a_game(house, "Bo")[0].do("delete", everything=True)
    assert not any(vars(house.store).values())


def test_someone_whose_phone_died_gets_their_seat_and_points_back_once_the_host_agrees(house):
    ada, bo, cy = after_a_game(house, "Bo", "Cy")
    deal(ada, "twelve")
    hand, seat = bo.view()["hand"], bo.see()["seat"]
    again, number = claim(ada, 1)
    house.restart()
    with again.listen() as new, bo.listen() as old:
        assert (new.latest()["view"]["hand"], party(again)["your_claim"]) == ([], number)
        for judge in (again, cy):
            with pytest.raises(NotAllowed):
                judge.do("claim/answer", claim=number)
        old.messages()
        ada.do("claim/answer", claim=number), ada.do("claim/answer", claim=number)
        table = new.latest()
        assert old.messages() == [{"type": "hung up"}]
    assert (table["fresh"], table["seat"], table["view"]["hand"]) == (True, seat, hand)
    assert (table["member"], len(points(again))) == (1, 3)


@pytest.mark.parametrize("with_guests", [True, False])
def test_a_child_comes_along_from_a_dead_phone_if_the_parent_asks(house, with_guests):
    ada, bo = begin(house, "Bo")
    bo.do("guests", guest=1, name="Kit")
    deal(ada, "twelve")
    hand = bo.through(1).view()["hand"]
    assert [member["guests"] for member in party(ada)["members"]] == [[], [2], []]
    again, number = claim(ada, 1, with_guests=with_guests)
    house.restart()
    assert party(ada)["claims"][0]["guests"] == ([2] if with_guests else [])
    ada.do("claim/answer", claim=number)
    has_kit, has_not = (again, bo) if with_guests else (bo, again)
    assert has_kit.through(1).view()["hand"] == hand
    with pytest.raises(BadToken):
        has_not.through(1).see()


def test_any_player_confirms_a_claim_that_brings_the_host_along_as_a_guest(house):
    ada, _, cy = begin(house, "Bo", "Cy")
    ada.do("guests", guest=1, name="Kit"), ada.do("night/host", member=3)
    again, number = claim(ada, 0, with_guests=True)
    with ada.listen(), pytest.raises(NotAllowed):
        cy.do("claim/answer", claim=number)
    cy.do("claim/answer", claim=number)
    assert "own" in party(again)["can"]


def test_a_claim_that_is_refused_replaced_or_withdrawn_is_worth_nothing(house):
    ada, bo = begin(house, "Bo")
    (first, stale), (second, number) = claim(ada, 1), claim(ada, 1)
    ada.do("claim/answer", claim=stale)
    ada.do("claim/answer", claim=number, agree=False)
    third, number = claim(ada, 1)
    third.do("claim/answer", claim=number, agree=False)
    for sitter in (first, second, third):
        with pytest.raises(BadToken):
            sitter.see()
    assert bo.see()["member"] == 1


def test_another_player_confirms_the_host_but_not_while_the_host_is_connected(house):
    ada, bo = begin(house, "Bo")
    deal(ada, "twelve")
    (again, number), stranger = claim(ada, 0), join(ada, "Eve")
    with ada.listen(), pytest.raises(NotAllowed):
        bo.do("claim/answer", claim=number)
    with pytest.raises(NotAllowed):
        stranger.do("claim/answer", claim=number)
    bo.do("claim/answer", claim=number)
    assert "own" in party(again)["can"]


@pytest.mark.parametrize("mover", [0, 1])
def test_a_link_to_another_device_moves_one_person(house, mover):
    (ada,) = house.table("twelve", ["human", "guest"], ["Ada"], guests=["Bo"])
    token = ada.do("move", member=mover)["token"]
    assert token == ada.through(mover).do("move")["token"]
    assert len(ada.see()["device"]) == 2
    house.restart()
    moved = Sitter(house, ada.id, token=token)
    assert (moved.see()["seat"], ada.see()["seat"]) == (mover, 1 - mover)
    for sitter in (moved.through(1), ada.through(mover)):
        with pytest.raises(BadToken):
            sitter.see()


def test_a_covered_connection_is_dealt_no_hand_but_keeps_its_rights(house):
    ada, bo = begin(house, "Bo")
    ada.do("guests", guest=1, name="Cy")
    covered = ada.through("covered")
    with covered.listen() as line:
        deal(covered, "twelve")
        table = line.latest()
    assert (table["seat"], table["view"]) == (None, Sitter(house, ada.id).view())
    covered.do("stand-in", seat=bo.see()["seat"])
    covered.do("night/status", status="left", member=2)
    assert [each["plays"] for each in covered.see()["device"]] == [True, False]


def test_nothing_waits_twice_for_a_host_who_has_gone(house):
    people = ada, bo, cy = after_a_game(house, "Bo", "Cy")
    without(house, bo, cy)
    house.restart()
    assert [party(cy)[key] for key in ("host", "deputy", "in_charge")] == [0, 1, 1]
    bo.do("night/stage", stage="vote")
    bo.do("night/vote", game="zodiac"), cy.do("night/vote", game="zodiac")
    bo.do("night/deal")
    seat = names(bo).index("Ada")
    assert bo.see()["seats"][seat]["stand_in"]
    assert (party(ada)["in_charge"], ada.see()["seats"][seat]["stand_in"]) == (0, False)
    finish(people)


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("night/status", {"status": "removed", "member": 0}),
        ("night/status", {"status": "left", "member": 0}),
        ("remove", {"seat": 0}),
        ("night/host", {"member": 1}),
        ("delete", {}),
    ],
)
def test_a_deputy_can_do_nothing_to_the_host_that_lasts(house, action, fields):
    ada, bo = begin(house, "Bo")
    ada.do("seat", seat=0)
    without(house, bo)
    assert "lead" in party(bo)["can"]
    with pytest.raises(NotAllowed):
        bo.do(action, **fields)


def test_the_host_stays_the_host_when_sitting_out_and_when_another_asks_for_more(house):
    people = ada, bo = house.table(
        "twelve", ["human"] * 2, options={"max_moves": 4}, pace="instant"
    )
    finish(people), go_on(people, asker=1)
    assert party(bo)["can"] == []
    ada.do("night/status", status="out")
    deal(ada, "twelve")
    ada.do("settings", timer=30), ada.do("stand-in", seat=bo.see()["seat"])
    ada.do("night/host", member=1)
    assert (party(ada)["can"], party(bo)["host"]) == ([], 1)


@pytest.mark.parametrize("how", ["left", "out", "away"])
def test_a_vote_closes_when_its_last_voter_goes(house, how):
    ada, bo, cy = begin(house, "Bo", "Cy")
    ada.do("night/stage", stage="vote")
    ada.do("night/vote", game="twelve"), bo.do("night/vote", game="twelve")
    with ada.listen() as line:
        if how == "away":
            without(house, ada, bo)
        else:
            cy.do("night/status", status=how)
        assert line.latest()["night"]["stage"] == "picked"


def test_a_removal_is_undone_with_the_points_and_the_guests(house):
    ada, bo = after_a_game(house, "Bo")
    bo.do("guests", guest=1, name="Cy")
    before = party(ada)["members"]
    ada.do("night/status", status="removed", member=1)
    assert [it["removed"] for it in party(ada)["members"]] == [False, True, True]
    house.restart()
    ada.do("night/status", status="in", member=1)
    assert party(bo.through(1))["members"] == before


def test_a_finished_table_stays_and_hears_the_talk_and_the_next_deal(house):
    people = ada, bo = begin(house, "Bo")
    deal(ada, "twelve"), finish(people)
    with bo.listen() as line:
        go_on([ada])
        bo.do("chat", text="A moment")
        deal(ada, "zodiac")
        table = line.latest()
    assert (table["id"], table["status"], said(ada)) == (bo.id, "over", ["A moment"])
    current = table["party"]["current"]
    assert (current["id"], current["status"], current["playing"]) == (ada.id, "playing", True)


def test_partners_are_shown_before_the_deal_and_are_dealt_as_they_chose_to_sit(house):
    definition = {
        "title": "Pairs",
        "family": "tricks",
        "players": {"min": 4, "max": 4, "partners": True},
    }
    game = game_from_definition(definition)
    people = ada, bo, _ = begin(house, "Bo", "Cy")
    for _ in range(2):
        house.lobby.games[game.id] = game
        ada.do("night/pick", game=game.id, options={"max_moves": 4})
        assert ada.see()["sides"] == [[0, 2], [1, 3]]
        bo.do("seat", seat=(ada.see()["seat"] + 2) % 4)
        shown = [each.see()["seat"] for each in people]
        house.restart()
        ada.do("night/deal")
        assert [each.see()["seat"] for each in people] == shown
        assert sorted(shown[:2]) in ada.view()["sides"]
        finish(people), go_on(people)


def test_hints_among_people_need_the_hosts_word_and_are_in_everyones_log(house):
    ada, bo = house.table("twelve", ["human"] * 2)
    assert not ada.see()["can_hint"]
    with pytest.raises(NotAllowed):
        ada.do("hint")
    with pytest.raises(NotAllowed):
        bo.do("settings", hints=True)
    with bo.listen() as line:
        ada.do("settings", hints=True)
        ada.do("hint")
        ada.play(*ada.do("hint")["moves"])
        pushed = [entry for message in line.messages() for entry in message.get("log", ())]
    house.restart()
    log, numbers = bo.see(since=0)["log"], [entry["n"] for entry in pushed]
    assert (pushed, numbers) == (log, sorted(set(numbers)))
    (note,) = (entry for entry in log if entry.get("name") == "hint")
    assert (note["seat"], note["text"]) == (0, "{0} took a hint.")
    assert bo.see(since=note["n"] + 1)["log"] == log[log.index(note) + 1 :]


def test_the_way_to_the_current_table_costs_no_read(house, monkeypatch):
    people = after_a_game(house, "Bo")
    link = night(people[0])["link"]
    for method in ("glimpse", "load", "load_table", "party_of"):
        monkeypatch.setattr(house.store, method, None)
    assert house.ask("tables/{id}/later", id=link) == {"ids": [people[0].id]}


def test_a_host_whose_phone_died_carries_on_with_a_friends(house):
    ada, bo = begin(house, "Bo")
    deal(ada, "twelve")
    hand = ada.view()["hand"]
    bo.do("claim/answer", claim=bo.do("claim", member=0)["claim"])
    assert bo.through(1).view()["hand"] == hand != bo.view()["hand"]


def test_a_deputy_who_sits_out_stays_in_charge_and_a_mere_watcher_never_is(house):
    _, bo, cy = begin(house, "Bo", "Cy")
    without(house, bo, cy)
    bo.do("night/status", status="out")
    assert party(cy)["in_charge"] == 1
    watcher = join(house.table("twelve", ["human", "smart"])[0], "Eve")
    without(house, watcher)
    assert (party(watcher)["can"], watcher.see()["can_replace"]) == ([], [])
