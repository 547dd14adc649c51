"""A table that is put together from its changes is always the whole one."""

import json
import random
import shutil
import subprocess
from collections import Counter
from contextlib import ExitStack

import pytest
from host.house import Sitter
from host.simulator import simulate
from server.hosting import own_moves

import dozen
from benchmarks.lean import Reader
from dozen.api.messages import broadcast, forms
from dozen.api.messages.forms import Lean, Whole
from dozen.page import FOLDER

IN_THE_PAGE = """
const { LeanReader } = await import(process.argv[1]);
const reader = new LeanReader();
for (const text of await new Response(process.stdin).json()) {
  const message = await reader.read(text);
  console.log(JSON.stringify(message));
  message.view?.zones.reverse(); // as a screen might
}
"""


def texts_of(line):
    return [line.outbox.get_nowait() for _ in range(line.outbox.qsize())]


@pytest.mark.parametrize("game", dozen.games(), ids=lambda game: game.id)
def test_each_seat_has_the_engines_own_view_and_log_after_every_move(house, rig, game):
    rng, _ = random.Random(game.id), rig(1)
    people = house.table(game.id, ["human"] * game.default_players, options=game.quick)
    everyone = [*people, Sitter(house, people[0].id)]
    state = house.lobby.open[people[0].id].table.journal.state
    with ExitStack() as lines:
        heard = [
            (it.seat, lines.enter_context(it.listen(lean=True)), Reader(), []) for it in everyone
        ]
        for _ in range(60):
            for seat, line, reader, log in heard:
                for message in map(reader.read, texts_of(line)):
                    log += message.get("log", [])
                view = state.view(seat)
                assert reader.table["view"] == view.to_dict()
                assert log == view.log()
            if state.is_over:
                break
            people[state.to_move].play(rng.choice(own_moves(heard[state.to_move][2].table["view"])))


def check_every_message(monkeypatch):
    """Every socket is lean, and is read back at once. It goes on to hear the whole message."""
    kinds = Counter()

    class Checked(Lean):
        def __init__(self, *given):
            super().__init__(*given)
            self.reader = Reader()

        def message(self, *parts):
            lean, whole = super().message(*parts), Whole.message(self, *parts)
            kinds[json.loads(lean)["type"]] += 1
            kinds["wrong"] += self.reader.read(lean) != json.loads(whole)
            return whole

    monkeypatch.setattr(broadcast, "Whole", Checked)
    return kinds


def test_it_holds_through_all_that_can_happen_to_a_party(monkeypatch):
    kinds = check_every_message(monkeypatch)
    for seed in range(10):
        simulate(seed, 100)
    assert (kinds["wrong"], kinds["changes"] > 300) == (0, True)


def test_a_piece_that_is_wrongly_held_back_is_noticed(monkeypatch):
    kinds = check_every_message(monkeypatch)
    monkeypatch.setattr(forms, "zip_longest", lambda new, _: zip(new, new, strict=True))
    for seed in range(3):
        simulate(seed, 60, finishes=False)
    assert kinds["wrong"]


def test_only_a_lean_socket_with_fresh_news_misses_a_heartbeat(house):
    ada, _ = house.table("twelve", ["human"] * 2)
    with ada.listen(lean=True) as lean, ada.listen() as whole:
        beats = []
        for seconds in (1, 2):
            house.wait(seconds)
            beats.append([{"type": "heartbeat"} in line.messages() for line in (lean, whole)])
    assert beats == [[False, True], [True, True]]


def test_hundreds_of_choices_are_sent_once_and_packed(house):
    ada, dealer = house.table("rose-mau", ["human"] * 2)
    with dealer.listen(lean=True) as line:
        dealer.play("strike none")
        with ada.listen():
            *_, choosing, arrival = texts_of(line)
    assert len(json.dumps(dealer.view())) > 100_000
    assert len(choosing) < 15_000
    assert len(arrival) < 2000


@pytest.mark.skipif(not shutil.which("node"), reason="This needs Node.js.")
def test_the_page_reads_them_alike(house, rig):
    rng, _ = random.Random(1), rig(1)
    people = house.table("rose-mau", ["human"] * 2, names=["Zoë 🂡", "Kit"])
    with people[1].listen(lean=True) as lean, people[1].listen() as whole:
        for _ in range(30):
            mover = people[people[0].view()["to_move"]]
            mover.play(rng.choice(own_moves(mover.view())))
        texts, expected = texts_of(lean), whole.messages()
    script = ["--input-type=module", "-e", IN_THE_PAGE, (FOLDER / "net" / "lean.js").as_uri()]
    said = subprocess.check_output(["node", *script], input=json.dumps(texts).encode())
    assert {json.loads(text)["type"] for text in texts} == {"table", "chat", "changes", "packed"}
    assert [json.loads(line) for line in said.splitlines()] == expected
