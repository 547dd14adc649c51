"""A night: its people, its choice of games, its points, and the rematch as its next game."""

import pytest
from host.evening import SHORT, begin, deal, finish, go_on, join, names, night
from host.house import Sitter

from dozen.host.errors import BadField, BadToken, Conflict, NotAllowed
from dozen.host.limits import PEOPLE_PRESENT
from dozen.host.party.party import points_for


@pytest.mark.parametrize(
    ("places", "points"),
    [([2, 1, 3], [2, 3, 1]), ([1, 1, 3, 4], [3.5, 3.5, 2, 1]), ([2, 2, 2, 1], [2, 2, 2, 4])],
)
def test_places_earn_points_and_ties_share_them(places, points):
    assert points_for(places) == points


def test_an_evening_adds_up_through_restarts_and_comings_and_goings(house):
    people = ada, bo, cy = begin(house, "Bo", "Cy")
    link, totals, dealers, seated = ada.id, {}, [], []
    for number, game in enumerate(["twelve", "stalin", "jailbreak", "crazy-pairs"]):
        deal(ada, game, max_moves=60)
        house.restart()
        if number == 0:
            people.append(join(ada, "Di"))
            people[-1].do("chat", text="Sorry I'm late")
            cy.do("night/status", status="out")
        seated.append(sorted(names(ada)))
        dealers.append(names(ada)[ada.view()["dealer"]] if number else names(ada)[-1])
        finish(people)
        places = [each["place"] for each in ada.view()["standings"]]
        for name, place in zip(names(ada), places, strict=True):
            behind, level = sum(it > place for it in places), places.count(place) - 1
            totals[name] = totals.get(name, 0) + 1 + behind + level / 2
        go_on(people, asker=-1)
        house.restart()
        if number == 1:
            bo.do("night/status", status="left")
            cy.do("night/status", status="in")
    assert seated == [
        ["Ada", "Bo", "Cy"],
        ["Ada", "Bo", "Di", "Partridge"],
        *[["Ada", "Cy", "Di"]] * 2,
    ]
    assert dealers == ["Ada", "Bo", "Cy", "Di"]
    ada.do("night/stage", stage="podium")
    house.restart()
    shown = night(Sitter(house, ada.id))
    assert (shown["stage"], shown["games"], shown["link"]) == ("podium", 4, link)
    assert {each["name"]: each["points"] for each in shown["members"]} == totals
    for each in shown["members"]:
        assert each["place"] == 1 + sum(other > each["points"] for other in totals.values())
    assert [(line["name"], line["text"]) for line in cy.see()["chat"]] == [("Di", "Sorry I'm late")]
    assert house.ask("tables/{id}/later", id=link)["ids"][3:] == [ada.id]


def test_a_connection_follows_its_person_to_their_seat_and_nobody_elses(house):
    ada, bo, cy = begin(house, "Bo", "Cy")
    cy.do("night/status", status="out")
    with ada.listen() as first, bo.listen() as second, cy.listen() as third:
        deal(ada, "twelve")
        seen = [line.latest() for line in (first, second, third)]
    assert [table["seat"] for table in seen] == [1, 0, None]
    assert [table["view"] for table in seen] == [
        ada.view(),
        bo.view(),
        Sitter(house, ada.id).view(),
    ]
    with pytest.raises(NotAllowed, match="Cy holds no cards"):
        cy.play("draw")


def test_a_vote_closes_with_its_last_voter_among_the_games_that_fit(house):
    ada, bo, cy = begin(house, "Bo", "Cy")
    watcher = join(ada, "Gran", watching=True)
    with pytest.raises(NotAllowed):
        bo.do("night/stage", stage="vote")
    ada.do("night/stage", stage="vote")
    with pytest.raises(BadField, match="for 2 players"):
        bo.do("night/vote", game="one-left")
    with pytest.raises(Conflict, match="will play"):
        watcher.do("night/vote", game="twelve")
    with pytest.raises(NotAllowed):
        bo.do("night/vote", game="twelve", member=0)
    ada.do("night/vote", game="twelve")
    bo.do("night/vote", game="zodiac")
    house.restart()
    assert night(ada)["stage"] == "vote"
    cy.do("night/vote", game="zodiac")
    table = ada.see()
    assert (table["night"]["stage"], table["game"]) == ("picked", "zodiac")
    assert table["options"]["target"] == 125


def test_a_company_that_outgrows_its_game_or_its_options_is_told_or_fitted(house):
    ada, _ = begin(house, "Bo")
    with pytest.raises(Conflict, match="No game"):
        ada.do("night/deal")
    ada.do("night/pick", game="one-left")
    cy = join(ada, "Cy")
    with pytest.raises(Conflict, match="sit out"):
        ada.do("night/deal")
    ada.do("night/pick", game="crazy-pairs", options={"decks": 1})
    for _ in range(7):
        join(ada, None)
    house.restart()
    ada.do("night/deal")
    assert len(names(cy)) == 10


def test_the_host_sets_the_bots_removes_people_and_is_replaced_while_away(house):
    ada, bo, cy = begin(house, "Bo", "Cy")
    with pytest.raises(NotAllowed):
        bo.do("night/status", status="out", member=2)
    ada.do("night/status", status="removed", member=2)
    with pytest.raises(BadToken):
        cy.see()
    ada.do("night/pick", game="twelve", players=4, bot="random")
    house.wait(100)
    bo.do("night/deal")
    assert sorted(str(seat["bot"]) for seat in bo.see()["seats"]) == ["None"] * 2 + ["random"] * 2


def test_one_who_leaves_in_a_game_has_a_stand_in_and_can_come_back(house):
    people = ada, bo = begin(house, "Bo")
    deal(ada, "twelve")
    bo.do("night/status", status="left")
    finish([ada])
    go_on(people)
    assert house.ask("my-tables", tables=[{"id": bo.id, "token": bo.token}]) == {"tables": []}
    bo.do("night/status", status="in")
    assert night(bo)["members"][1]["points"] > 0


def test_a_night_has_a_limit_and_a_repeated_join_acts_once(house):
    (ada,) = begin(house)
    once = [join(ada, "Bo", request_id="a" * 16).token for _ in range(2)]
    assert (once[0], len(night(ada)["members"])) == (once[1], 2)
    for _ in range(PEOPLE_PRESENT - 2):
        join(ada, "Bo")
    with pytest.raises(Conflict, match="room for"):
        join(ada, "Bo")


def test_a_spectator_who_gives_a_name_may_speak_at_any_game(house):
    ada, _ = house.table("twelve", ["human"] * 2, ["Ada", "Bo"])
    ada.do("chat", text="Hello")
    with pytest.raises(BadToken):
        Sitter(house, ada.id).do("chat", text="Hello")
    join(ada, "Gran", watching=True).do("chat", text="👏")
    house.restart()
    assert [(it["seat"], it["name"]) for it in ada.see()["chat"]] == [(0, "Ada"), (None, "Gran")]


def finished(house, game="twelve", seats=("human",) * 3, **options):
    cast = ["Ada", "Bo", "Cy", "Di"]
    people = house.table(game, list(seats), cast, options=SHORT | options, pace="instant")
    finish(people)
    return people


def test_a_rematch_waits_for_every_yes_and_moves_the_deal_on(house):
    people = ada, bo, cy = finished(house)
    before = Sitter(house, ada.id, token=ada.token)
    go_on(people, asker=1, again=True)
    assert before.see()["rematch_by"] == 1
    house.restart()
    assert [each["status"] for each in night(bo)["members"]] == ["asked", "in", "asked"]
    (listed,) = house.ask("my-tables", tables=[{"id": cy.id, "token": cy.token}])["tables"]
    assert listed["night"]["asked"]
    before.do("night/status", status="in")
    cy.do("night/status", status="in")
    table = bo.see()
    assert (table["status"], names(bo)) == ("playing", ["Bo", "Cy", "Ada"])
    assert table["options"] == before.see()["options"]
    assert not any(seat["stand_in"] for seat in table["seats"])


def test_a_rematch_goes_on_with_bots_for_those_who_decline_or_never_answer(house):
    people = ada, bo, cy = finished(house)
    go_on(people, asker=1, again=True)
    ada.do("night/status", status="left")
    bo.do("night/deal")
    assert sorted(names(bo)) == ["Bo", "Dove", "Partridge"]
    assert cy.see()["seat"] is None


def test_alone_with_bots_a_rematch_is_dealt_at_once_and_you_write_the_first_rule(house):
    people = finished(house, "rose-mau", ["human", "smart", "random"])
    bots = {seat["name"]: seat["bot"] for seat in people[0].see()["seats"]}
    go_on(people, again=True)
    table = people[0].see()
    assert table["seat"] == table["view"]["dealer"] == table["view"]["to_move"]
    assert {seat["name"]: seat["bot"] for seat in table["seats"]} == bots


def test_an_option_that_names_a_seat_follows_its_player(house):
    people = finished(house, "stalin", ["human", "smart", "smart", "smart"], emily=0)
    go_on(people, again=True)
    table = people[0].see()
    assert table["options"]["emily"] == table["seat"] == 3


def test_a_deleted_next_table_is_made_afresh(house):
    people = ada, bo, _ = finished(house)
    before = Sitter(house, ada.id, token=ada.token)
    go_on(people, asker=1, again=True)
    with pytest.raises(NotAllowed):
        bo.do("delete")
    ada.do("delete")
    assert house.ask("tables/{id}/later", id=before.id) == {"ids": []}
    assert before.do("next")["id"] != bo.id
    assert night(before)["games"] == 1


def test_a_spectator_cannot_take_over_the_rematch_of_a_plain_game(house):
    ada, *_ = finished(house)
    with pytest.raises(NotAllowed, match="who played"):
        join(ada, "Eve").do("next", again=True)
