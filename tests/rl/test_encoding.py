import hashlib
import random
from collections import Counter

import numpy as np
import pytest
from rl.walking import SNATCH, every_game, every_setup

import dozen
from dozen.catalogue import BUILT_IN
from dozen.engine.agents.encoder import Encoder
from dozen.engine.agents.recent_moves import sorts_of
from dozen.rl import Encoding

# A trained policy depends on these. If one has to change, raise Encoding.version.
VERSION_1 = {
    "twelve": "79730020",
    "jailbreak": "0cbad12a",
    "twelve-days": "b5b775a6",
    "random-rummy": "12211627",
    "damn": "09bdfa28",
    "one-left": "8a0486b6",
    "crazy-pairs": "b94d46c7",
    "advanced-switch": "45715fbd",
    "zodiac": "7db1f5ed",
    "bitch": "a70b76a2",
    "stalin": "1ec8c1f9",
    "rose-mau": "5a2d5b89",
}


def positions(game, players, options, moves, looks):
    rng = random.Random(f"{game} {players} {options}")
    state, moments = dozen.new(game, players, options, seed=1), rng.sample(range(moves), looks)
    while not state.is_over and state.moves_made < moves:
        if state.moves_made in moments:
            yield state
        state.play(rng.choice(state.legal_moves()))
    yield state


def counted(encoding, row):
    return +Counter(dict(zip(encoding.rules.deck.names, row.tolist(), strict=True)))


def test_the_layouts_and_numberings_are_those_of_this_version():
    found = {}
    for game in BUILT_IN:
        encoding = Encoding(game)
        text = repr((encoding.shapes, encoding.moves))
        found[game.id] = hashlib.sha256(text.encode()).hexdigest()[:8]
    assert (Encoding.version, found) == (1, VERSION_1)


@pytest.mark.parametrize("game", [*BUILT_IN, SNATCH], ids=lambda game: game.id)
def test_the_true_table_encodes_as_the_view_and_as_any_sample_of_it(game):
    for players, options in every_setup(game):
        encoding = Encoding(game, players, options)
        low, high = encoding.bounds()
        for state in positions(game, players, options, 150, looks=3):
            for seat in [*range(players), None]:
                view = state.view(seat)
                observation = encoding.observe(view)
                for table in (state.table, view.sample(1).table):
                    assert np.array_equal(encoding.observe_table(table, view.viewer), observation)
                assert (low <= observation).all() and (observation <= high).all()


@every_game
def test_an_observation_agrees_with_what_a_table_shows(game):
    encoding = Encoding(game)
    players, names = encoding.setup.players, encoding.rules.deck.names
    for state in positions(game, players, {}, 600, looks=12):
        seat = state.moves_made % players
        view, order = state.view(seat), [(seat + steps) % players for steps in range(players)]
        shown, parts = view.to_dict(), encoding.unpack(encoding.observe(view))
        assert parts["seat"].tolist() == [other == seat for other in range(players)]
        for name in ("to_move", "dealer", "owes_call"):
            assert parts[name].tolist() == [other == shown[name] for other in order]
        assert parts["direction"].tolist() == [shown["direction"] == 1, shown["direction"] == -1]
        assert parts["round"].tolist() == [shown["round"]]
        assert parts["scores"].tolist() == [shown["scores"][other] for other in order]
        assert counted(encoding, parts["hand.cards"][0]) == Counter(shown["hand"])
        assert counted(encoding, parts["unseen"]) == Counter(names[card] for card in view.unseen)
        for zone in as_observed(state.rules, shown["zones"]):
            check_zone(encoding, parts, zone, order)


def as_observed(rules, zones):
    """A zone that is part of another is counted with it."""
    found = {zone["id"]: zone for zone in zones}
    for spec in rules.stacks:
        if spec.part_of >= 0 and (part := found.pop(spec.name, None)):
            rest = found[rules.stacks[spec.part_of].name]
            rest |= {"size": rest["size"] + part["size"], "cards": part["cards"], "layout": "fan"}
    return found.values()


def check_zone(encoding, parts, zone, order):
    row = () if zone["owner"] is None else order.index(zone["owner"])
    if zone["layout"] == "meld":
        index = int(zone["id"].removeprefix("meld"))
        size, _, first, last = parts["melds.form"][index]
        assert [size, first, last] == [zone["size"], zone["numbers"][0], zone["numbers"][-1]]
        assert counted(encoding, parts["melds.cards"][index]) == Counter(zone["cards"])
        assert parts["melds.owner"][index].nonzero()[0].tolist() == [row]
        return
    name = zone["id"].removesuffix(str(zone["owner"]))
    assert parts[f"{name}.size"][row] == zone["size"]
    assert counted(encoding, parts[f"{name}.cards"][row]) >= Counter(zone["cards"])
    if zone["layout"] == "stack" and zone["cards"]:
        tops = [list(counted(encoding, each)) for each in parts[f"{name}.top"][row]]
        assert tops[: len(zone["cards"])] == [[card] for card in reversed(zone["cards"])]


@every_game
def test_an_observation_holds_each_public_value(game):
    encoding = Encoding(game)
    players = encoding.setup.players
    for state in positions(game, players, {}, 600, looks=12):
        parts = encoding.unpack(encoding.observe(state.view(1)))
        for at, spec in enumerate(state.rules.registers):
            if at in state.rules.secret_registers:
                continue
            value, found = state.table[at], parts[f"values.{spec.name}"]
            found = found if spec.owner < 0 else found[(spec.owner - 1) % players]
            if spec.flags:
                assert sum(1 << int(flag) for flag in found.nonzero()[0]) == value
            elif spec.seats or spec.choices:
                assert found.nonzero()[0].tolist() == [
                    (value - 1) % players if spec.seats else value
                ]
            else:
                assert found == value


def test_a_card_seen_going_into_a_hand_is_known_to_be_there():
    state, encoding = dozen.new("random-rummy", seed=1), Encoding("random-rummy")
    taken = state.rules.deck.names[state.table.pile.top()]
    state.play("pickup")
    hands = encoding.unpack(encoding.observe(state.view(1)))["hand.cards"]
    assert [counted(encoding, hand) for hand in hands[1:]] == [{}, {}, {taken: 1}]


def test_only_the_dealer_observes_a_secret_rule():
    state, encoding = dozen.new("rose-mau", seed=1), Encoding("rose-mau")
    state.play("strike none")
    state.play(state.legal_moves()[20])
    rules = [encoding.unpack(encoding.observe(state.view(s)))["values.rule1"] for s in range(5)]
    assert [rule.nonzero()[0].tolist() for rule in rules] == [[], [], [], [], [21]]


def test_a_strangers_game_needs_no_code_of_its_own():
    state, encoding = dozen.new(SNATCH, seed=1), Encoding(SNATCH)
    seen = [encoding.unpack(encoding.observe(state.view(seat))) for seat in range(3)]
    assert [parts["kitty.cards"].sum() for parts in seen] == [0, 1, 0]
    assert [parts["values.last"].sum() for parts in seen] == [1, 0, 0]
    assert seen[0]["values.debt"] == -700
    assert "values.luck" not in encoding.shapes
    assert [encoding.action(move) for move in encoding.moves[-2:]] == [52, 53]


@pytest.mark.parametrize("score", [-65_535, -513, -1, 0, 1, 2, 511, 512, 65_534, 65_535, 10**6])
def test_a_number_is_stored_as_its_logarithm(score):
    state, encoding = dozen.new("twelve", seed=1), Encoding("twelve")
    state.table.scores[0], kept = score, min(score, 65_535)
    observation = encoding.observe(state.view(0))
    stored = observation[encoding.slices["scores"]][0]
    assert stored == np.float32(np.sign(kept) * np.log2(1 + abs(kept)))
    assert encoding.unpack(observation)["scores"][0] == kept


@every_game
def test_actions_convert_to_and_from_text(game):
    encoding = Encoding(game)
    assert encoding.moves[-1] == "decline"
    for action, move in enumerate(encoding.moves):
        assert (encoding.action(move), encoding.move(np.int16(action))) == (action, move)


def test_text_is_read_as_people_type_it():
    encoding = Encoding("one-left")
    assert encoding.move(encoding.action(" t♥ ")) == "10H"
    assert encoding.move(encoding.action("Decline ")) == "decline"
    with pytest.raises(dozen.UnreadableMove, match="not a move"):
        encoding.action("fold")


def test_things_of_another_setup_are_refused():
    encoding = Encoding("twelve", 3)
    for convert in (encoding.observe, encoding.mask):
        with pytest.raises(dozen.BadSetup, match="another game, player count or options"):
            convert(dozen.new("twelve", 4).view(0))
    with pytest.raises(dozen.BadSetup, match="has shape"):
        encoding.unpack(np.zeros(3))


def test_the_columns_of_a_history_are_those_of_this_version_whatever_the_labels():
    found = []
    for game in BUILT_IN:
        rules = game.rules(game.setup())
        for move in rules.moves:
            move.label = "Reworded"
        parts = Encoder(rules, history=1).parts
        found.append((sorts_of(rules), [part.labels for part in parts if "history" in part.name]))
    assert hashlib.sha256(repr(found).encode()).hexdigest()[:8] == "f0961e5e"
