"""Export and import: nothing is lost, nothing is doubled, and damage is refused by name."""

import json
import random
from copy import deepcopy
from pathlib import Path

import pytest
from standalone.sites import Site

SAMPLE = Path(__file__).parents[1] / "server" / "samples" / "site-1-export.json"
DAMAGE = [None, "x", -1, 99, 1.5, [], ["x"], {}, {"x": 1}]


@pytest.fixture
def phone():
    with Site() as site:
        yield site


@pytest.fixture
def tablet():
    with Site() as site:
        yield site


class Night:
    """Two people on one device, whose games last for two moves."""

    def __init__(self, site):
        made = site.do("nights")
        self.link, self.token = made["id"], made["token"]
        site.do(f"tables/{self.link}/guests", self.token, guest=1)

    def current(self, site):
        return [self.link, *site.call(f"tables/{self.link}/later")[1]["ids"]][-1]

    def see(self, site):
        return site.call(f"tables/{self.current(site)}", self.token)[1]

    def step(self, site, times=1):
        """Deal, move, or go on to the next game."""
        for _ in range(times):
            shown = self.see(site)
            at = f"tables/{shown['id']}"
            if shown["status"] == "waiting":
                site.do(f"{at}/night/pick", self.token, game="twelve", options={"max_moves": 2})
                site.do(f"{at}/night/deal", self.token)
            elif shown["status"] == "playing":
                token = self.token + ".1" * (shown["view"]["to_move"] != shown["seat"])
                site.do(f"{at}/moves", token, moves=site.call(at, token)[1]["view"]["moves"][:1])
            else:
                site.do(f"{at}/next", self.token)


def games_in(file):
    return {key: it["changes"] for key, it in file["tables"].items() if it and it["changes"]}


def test_a_later_export_carries_a_night_on_to_its_next_game(phone, tablet):
    night = Night(phone)
    night.step(phone, 3)
    earlier = phone.export()
    assert tablet.take(earlier) == (1, 0, 0)
    assert night.see(tablet)["status"] == "over"
    night.step(phone)
    phone.do(f"tables/{night.link}/chat", night.token, text="Next!")
    assert tablet.take(phone.export()) == (1, 1, 0)
    assert tablet.take(earlier) == (0, 1, 0)
    assert night.see(tablet) == night.see(phone)


def test_an_import_brings_back_a_deleted_game_and_its_chat(phone):
    night = Night(phone)
    phone.do(f"tables/{night.link}/chat", night.token, text="First")
    night.step(phone, 5)
    file, before = phone.export(), night.see(phone)
    phone.do(f"tables/{night.link}/delete", night.token)
    assert phone.take(file) == (1, 1, 0)
    assert night.see(phone) == before
    assert phone.call(f"tables/{night.link}/record")[0] == 200


def test_a_night_that_went_on_in_two_places_keeps_both_games(phone, tablet):
    night = Night(phone)
    night.step(phone, 3)
    tablet.take(phone.export())
    night.step(phone, 2), night.step(tablet, 2)
    own, other = night.current(tablet), night.see(phone)
    assert tablet.take(phone.export()) == (1, 1, 0)
    assert night.current(tablet) == own
    assert tablet.call(f"tables/{other['id']}", night.token)[1]["view"] == other["view"]


@pytest.mark.parametrize("seed", range(8))
def test_no_import_loses_a_move_whatever_two_devices_have_done(phone, tablet, seed):
    rng, night = random.Random(seed), Night(phone)
    files = [phone.export()]
    tablet.take(files[0])
    for _ in range(40):
        site, action = rng.choice([phone, tablet]), rng.random()
        if action < 0.5:
            night.step(site, rng.randint(1, 3))
        elif action < 0.6 and (games := games_in(site.export())):
            site.do(f"tables/{rng.choice(sorted(games))}/delete", night.token)
        else:
            files.append(rng.choice([phone, tablet]).export())
            file, before = rng.choice(files[-3:]), games_in(site.export())
            added, had, differ = site.take(file)
            after = games_in(exported := site.export())
            assert all(after[key][: len(moves)] == moves for key, moves in before.items())
            left = [
                key for key, it in games_in(file).items() if after.get(key, [])[: len(it)] != it
            ]
            assert len(left) == differ
            assert site.take(file) == (0, added + had, differ)
            assert site.export() == exported


def places_in(value):
    """Each list or object in it, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            if key not in ("shuffles", "options"):
                yield from places_in(value[key])


@pytest.mark.parametrize("version", [1, 2])
def test_a_damaged_file_is_refused_whole_or_else_every_table_works(phone, version, caplog):
    sound = json.loads(SAMPLE.read_text("utf-8"))
    story = json.loads(SAMPLE.with_name("site-1.json").read_text("utf-8"))["third game"]
    sound["tables"] = {key: sound["tables"][key] for key in story["tables"]}
    phone.take(sound)
    sound, rng, refusals = sound if version == 1 else phone.export(), random.Random(version), 0
    for _ in range(150):
        file = deepcopy(sound)
        holder, key = rng.choice([*places_in([file["tables"], file.get("parties")])][2:])
        holder[key] = rng.choice(DAMAGE)
        with Site() as site:
            status, answer = site.ask("import", file)
            if status != 200:
                assert (answer["code"], site.database.records) == ("damaged_game", {}), key
                refusals += 1
                continue
            tickets = [{"id": it, "token": story["tokens"][0]} for it in story["tables"]]
            site.ask("my-tables", {"tables": tickets})
            for table in story["tables"]:
                site.call(f"tables/{table}?since=0", story["tokens"][0])
            for route in ("chat", "abandon", "night/pick", "night/deal"):
                at = f"tables/{table}/{route}"
                site.call(at, story["tokens"][0], text="Hello", game="twelve")
            assert not caplog.text, (key, holder[key])
    assert 50 < refusals < 150


@pytest.mark.parametrize(("part", "value"), [("changes", None), ("roster", {"title": "Twelve"})])
def test_the_refusal_names_the_damaged_game(phone, part, value):
    file = json.loads(SAMPLE.read_text("utf-8"))
    table_id = next(key for key, it in file["tables"].items() if it["roster"]["title"] == "Twelve")
    file["tables"][table_id][part] = value
    status, answer = phone.ask("import", file)
    assert (status, answer["table"], answer["title"]) == (422, table_id, "Twelve")
    assert "'Twelve'" in answer["detail"]


def test_what_the_page_remembers_passes_through(phone):
    file = phone.export() | {"remembered": {"dozen.1.name": '"Ada"', "odd": 7}}
    assert phone.do("import", **file)["remembered"] == {"dozen.1.name": '"Ada"'}
    assert phone.ask("import", file | {"version": 3})[1]["code"] == "newer_export"
    assert phone.ask("import", file | {"tables": []})[1]["code"] == "damaged_export"
    assert phone.ask("import", {"moves": []})[1]["code"] == "not_an_export"
