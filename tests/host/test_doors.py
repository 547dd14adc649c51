"""Keeping newcomers out, and taking back what was said."""

import json

import pytest
from host.house import HUNG_UP, Sitter

from dozen.api.dispatch import Who
from dozen.host import limits
from dozen.host.errors import NotAllowed, TooMany


@pytest.fixture
def night(house):
    ada = Sitter(house, **house.ask("nights", name="Ada"))
    return ada, Sitter(house, **ada.do("night/join", name="Bo", request_id="Bo's first request"))


@pytest.mark.parametrize("way", ["join", "night/join"])
def test_a_locked_party_lets_no_stranger_in(house, night, way):
    ada, bo = night
    with pytest.raises(NotAllowed, match="Only the host"):
        bo.do("settings", locked=True)
    ada.do("night/status", member=1, status="removed"), ada.do("settings", locked=True)
    house.restart()
    ada.do("settings", hints=True)
    stranger = Sitter(house, ada.id)
    assert stranger.see()["party"]["locked"]
    with pytest.raises(NotAllowed) as refusal:
        stranger.do(way, name="Not Bo")
    assert refusal.value.code == "locked"
    ada.do("settings", locked=False)
    assert stranger.do(way, name="Cy")["token"]


def test_a_locked_party_still_lets_its_own_people_back(house, night):
    ada, bo = night
    ada.do("settings", locked=True)
    assert bo.do("night/join", request_id="Bo's first request")["token"] == bo.token
    bo.do("night/status", status="left"), bo.do("night/status", status="in")
    claim = Sitter(house, ada.id).do("claim", member=1)
    ada.do("claim/answer", claim=claim["claim"])
    assert Sitter(house, ada.id, token=claim["token"]).see()["member"] == 1


@pytest.mark.parametrize(
    ("name", "rate"),
    [("tables/{id}/later", limits.ALL_GUESTS), ("tables/{id}/hint", limits.ANALYSES)],
)
def test_a_relays_guest_gains_no_allowance_by_connecting_again(house, name, rate):
    async def unthought(job, *arguments):
        return {}

    house.lobby.around = house.lobby.around._replace(analysis=unthought)
    (ada,) = house.table("one-left", ["human", "smart"], pace="slow")

    def ask(line):
        house.run(house.api.dispatch(name, Who(str(line), ada.token, party=ada.id), {"id": ada.id}))

    for line in range(rate.burst - 1):
        ask(line)
    with pytest.raises(TooMany):
        ask("one"), ask("more")


def test_a_client_that_polls_is_told_of_deleted_chat(house, night):
    ada, bo = night
    for text in ("kept", "regretted"):
        ada.do("night/pick", game="twelve"), ada.do("night/deal")
        ada.do("chat", text=text)
        last, ada.id = Sitter(house, ada.id, token=ada.token), ada.do("abandon")["id"]
    before = bo.do("updates")
    known = {"line": before["chat"][-1]["n"], "deleted": before["deleted"]}
    assert bo.do("updates", **known)["chat"] == []
    last.do("delete")
    after = bo.do("updates", **known)
    assert after["deleted"] != before["deleted"]
    assert [line["text"] for line in after["chat"]] == ["kept"]


def said(lines):
    return [line["text"] for line in lines]


def heard(connection):
    return [said(it["lines"]) for it in connection.messages() if it["type"] == "chat"]


@pytest.mark.parametrize("is_claiming", [False, True])
def test_a_locked_partys_chat_reaches_only_its_members(house, night, is_claiming):
    ada, bo = night
    ada.do("chat", text="Before"), ada.do("settings", locked=True)
    stranger = Sitter(house, ada.id)
    if is_claiming:
        stranger.token = stranger.do("claim", member=1)["token"]
    with stranger.listen() as outside, bo.through("covered").listen() as inside:
        ada.do("chat", text="After")
        assert not any(heard(outside))
        assert heard(inside) == [["Before"], ["After"]]
    for route in ("", "updates"):
        assert stranger.do(route)["chat"] == []
        assert said(bo.do(route)["chat"]) == ["Before", "After"]


def test_a_big_screen_loses_the_chat_with_the_lock_and_regains_it(house, night):
    ada, _ = night
    ada.do("chat", text="Hello")
    screen = Sitter(house, ada.id)
    for locked, whole in [(True, []), (False, ["Hello"])]:
        before = screen.do("updates")
        with screen.listen() as connection:
            ada.do("settings", locked=locked)
            assert connection.messages()[-1] == json.loads(HUNG_UP)
        with screen.listen() as connection:
            assert heard(connection) == [whole]
        after = screen.do("updates", line=1, deleted=before["deleted"])
        assert after["deleted"] != before["deleted"]
        assert said(after["chat"]) == whole
