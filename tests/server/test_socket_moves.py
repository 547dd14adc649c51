"""Moves that are sent on a socket, and the language of what comes back."""

import re

import pytest
from server.hosting import STRANGER, Guest, own_moves, refused
from websockets.exceptions import ConnectionClosed

from dozen.host import limits

PSEUDO = "en-XA"
ENGLISH = re.compile("[A-Za-z]{3}")


def in_turn(host):
    guests = host.table("twelve", ["human"] * 2)
    first = guests[0].view()["to_move"]
    return guests[first], guests[1 - first]


def test_a_move_acts_once_whichever_way_it_comes_again(host):
    mover, other = in_turn(host)
    move = own_moves(mover.view())[0]
    with mover.listen(hello={"lean": True}) as line:
        made = line.move(move, request_id="a", version=1)
        assert made == {"type": "answer", "status": 200, "body": {"version": 2, "moves": [move]}}
        assert line.reader.table["view"] == mover.view()  # the news came before the answer
        assert line.move(move, request_id="a", version=1) == made
    assert mover.play(move, request_id="a", version=1) == made["body"]
    assert other.see()["version"] == 2


def test_a_refusal_is_the_one_that_a_post_gets_and_the_socket_stays(host):
    mover, other = in_turn(host)
    move = own_moves(mover.view())[0]
    asked = [(other, [move], {}), (mover.spectator, [move], {}), (mover, [7], {})]
    for guest, moves, more in [*asked, (mover, [move], {"version": 9})]:
        posted = guest.post("/moves", moves=moves, **more)
        with guest.listen() as line:
            for _ in range(2):
                answer = line.move(*moves, **more)
                assert (answer["status"], answer["body"]) == (posted.status_code, posted.json())
    assert mover.see()["version"] == 1


def test_a_socket_moves_only_at_its_own_table_and_not_while_covered(host):
    (mover, _), (elsewhere, _) = in_turn(host), in_turn(host)
    move = own_moves(mover.view())[0]
    with Guest(host, mover.id, token=f"{mover.token}.covered").listen() as line:
        assert line.move(move)["body"]["code"] == "no_cards"
    with mover.listen() as line:
        assert line.move(move, id=elsewhere.id)["status"] == 200
    assert [guest.see()["version"] for guest in (mover, elsewhere)] == [2, 1]


def test_moves_on_a_socket_count_as_requests(new_host, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS", limits.REQUESTS._replace(burst=3, more=1, seconds=3600))
    _, other = in_turn(new_host())
    with other.listen(additional_headers=STRANGER) as line:
        assert [line.move("draw")["status"] for _ in range(2)] == [422, 422]
        with pytest.raises(ConnectionClosed) as closing:
            line.move("draw")
    assert closing.value.rcvd.code == 4429


def test_two_people_at_one_table_each_have_their_own_language(host):
    mover, other = in_turn(host)
    with mover.listen(hello={"lang": PSEUDO, "lean": True}) as line, other.listen() as english:
        english.next()
        line.move(own_moves(mover.view())[0])
        told = line.reader.table, english.next(where=lambda it: it["version"] == 2)
        assert not ENGLISH.search(line.move("draw", version=1)["body"]["detail"])
    assert told[0]["log"][0]["move"] == told[1]["log"][0]["move"]
    assert told[0]["view"] == mover.see(lang=PSEUDO)["view"] != mover.view()
    assert told[1]["view"] == other.view()


def test_answers_and_refusals_are_english_unless_another_language_is_named(host):
    mover, _ = in_turn(host)
    stale = {"json": {"moves": ["draw"], "version": 9}}
    headers = mover.headers | {"Accept-Language": "de"}

    def refusal(query):
        return refused(host.http.post(f"{mover.path}/moves{query}", headers=headers, **stale), 409)

    assert refusal("") == refusal("?lang=en") == refusal("?lang=../xx") == refusal("?lang=")
    assert refusal("").startswith("The table changed")
    assert not ENGLISH.search(refusal(f"?lang={PSEUDO}"))
    with Guest(host, "a" * 14).listen(hello={"lang": PSEUDO}) as line:
        with pytest.raises(ConnectionClosed) as closing:
            line.next()
        assert '"code":"no_table"' in closing.value.rcvd.reason
        assert "table." not in closing.value.rcvd.reason


def test_the_page_can_fetch_its_words(host):
    assert {"code": "en", "name": "English"} in host.http.get("/static/words/languages.json").json()
    words = host.http.get(f"/static/words/{PSEUDO}.json")
    assert words.json()["code"] == PSEUDO
    assert (
        host.http.get(words.url, headers={"If-None-Match": words.headers["etag"]}).status_code
        == 304
    )
    refused(host.http.get("/static/words/xx.json"), 404)


def test_a_large_answer_is_compressed_for_whoever_takes_that(host):
    _, dealer = host.table("rose-mau", ["human"] * 2)
    dealer.play("strike none")
    packed = dealer.get()
    plain = host.http.get(dealer.path, headers=dealer.headers | {"Accept-Encoding": "identity"})
    assert packed.json() == plain.json()
    assert packed.num_bytes_downloaded < 15_000 < 100_000 < plain.num_bytes_downloaded
